target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@table = addrspace(1) global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = addrspace(1) global ptr addrspacecast (ptr addrspace(1) @table to ptr)
@status = addrspace(1) global i32 3
@_D4user12__ModuleInfoZ = addrspace(1) global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4user12__ModuleInfoZ to ptr), section "__minfo"
@_D5owner12__ModuleInfoZ = addrspace(1) global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D5owner12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4user11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D5owner11__moduleRefZ to ptr)], section "llvm.metadata"

define zeroext i1 @_D4user7presentFZb() {
  %1 = icmp ne ptr addrspacecast (ptr addrspace(1) @status to ptr), null
  ret i1 %1
}
