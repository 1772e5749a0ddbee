target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D4pong12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4pong5setUpFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4ping12__ModuleInfoZ to ptr)], [5 x i8] c"pong\00" }
@_D4ping12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4ping5setUpFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4pong12__ModuleInfoZ to ptr)], [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4ping12__ModuleInfoZ to ptr), section "__minfo"
@_D4pong11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4pong12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4ping11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4pong11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D4ping5setUpFZv() {
  ret void
}

define void @_D4pong5setUpFZv() {
  ret void
}
