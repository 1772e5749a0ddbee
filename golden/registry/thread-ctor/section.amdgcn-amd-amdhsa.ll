target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [4 x i8] } { i32 -2147483640, i32 0, ptr @_D3app5setUpFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D3app5setUpFZv() {
  ret void
}
