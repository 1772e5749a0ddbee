target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app6middle12__ModuleInfoZ = addrspace(1) global { i32, i32, i64, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app6bottom12__ModuleInfoZ to ptr)], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), i64, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr addrspace(4) @_D3app3top5setUpFZv, ptr addrspace(4) @_D3app3top8tearDownFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app6middle12__ModuleInfoZ to ptr)], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app3top12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@_D3app6bottom12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), [11 x i8] } { i32 -2147483552, i32 0, ptr addrspace(4) @_D3app6bottom5setUpFZv, ptr addrspace(4) @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app6middle12__ModuleInfoZ to ptr) }
@_D3app6bottom11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app6bottom12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(1) global [3 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app3top16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app6middle16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app6bottom16__moduleinfoCtorZ, ptr null }]

define void @_D3app3top5setUpFZv() addrspace(4) {
  ret void
}

define void @_D3app3top8tearDownFZv() addrspace(4) {
  ret void
}

define void @_D3app6bottom5setUpFZv() addrspace(4) {
  ret void
}

define void @_D3app6bottom8tearDownFZv() addrspace(4) {
  ret void
}

define internal void @_D3app3top16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app3top11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app3top11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6middle16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app6middle11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app6middle11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6bottom16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app6bottom11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app6bottom11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
