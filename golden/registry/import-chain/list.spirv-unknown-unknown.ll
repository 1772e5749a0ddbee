target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D3app6middle12__ModuleInfoZ = addrspace(10) global { i32, i32, i64, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D3app6bottom12__ModuleInfoZ to ptr)], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, ptr, i64, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr @_D3app3top5setUpFZv, ptr @_D3app3top8tearDownFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D3app6middle12__ModuleInfoZ to ptr)], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app3top12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@_D3app6bottom12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, ptr, [11 x i8] } { i32 -2147483552, i32 0, ptr @_D3app6bottom5setUpFZv, ptr @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app6middle12__ModuleInfoZ to ptr) }
@_D3app6bottom11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app6bottom12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app3top16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6middle16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6bottom16__moduleinfoCtorZ, ptr null }]

define void @_D3app3top5setUpFZv() {
  ret void
}

define void @_D3app3top8tearDownFZv() {
  ret void
}

define void @_D3app6bottom5setUpFZv() {
  ret void
}

define void @_D3app6bottom8tearDownFZv() {
  ret void
}

define internal void @_D3app3top16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app3top11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app3top11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6middle16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app6middle11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app6middle11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6bottom16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app6bottom11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app6bottom11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
