target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D3app6middle12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D3app6bottom12__ModuleInfoZ], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = global { i32, i32, ptr, ptr, i16, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr @_D3app3top5setUpFZv, ptr @_D3app3top8tearDownFZv, i16 1, [1 x ptr] [ptr @_D3app6middle12__ModuleInfoZ], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app3top12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D3app6bottom12__ModuleInfoZ = global { i32, i32, ptr, ptr, [11 x i8] } { i32 -2147483552, i32 0, ptr @_D3app6bottom5setUpFZv, ptr @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app6middle12__ModuleInfoZ }
@_D3app6bottom11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app6bottom12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app3top16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6middle16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6bottom16__moduleinfoCtorZ, ptr null }]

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
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app3top11__moduleRefZ, align 2
  store ptr @_D3app3top11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D3app6middle16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app6middle11__moduleRefZ, align 2
  store ptr @_D3app6middle11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D3app6bottom16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app6bottom11__moduleRefZ, align 2
  store ptr @_D3app6bottom11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
