target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D5right12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr)], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr)], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i32 2, [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D5right12__ModuleInfoZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4left12__ModuleInfoZ to ptr)], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3top12__ModuleInfoZ to ptr), section "__minfo"
@_D4root12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4left12__ModuleInfoZ to ptr), section "__minfo"
@_D5right11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D5right12__ModuleInfoZ to ptr), section "__minfo"
@_D4root11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [4 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3top11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4left11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D5right11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4root11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}
