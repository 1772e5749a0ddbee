target datalayout = "e-m:w-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-pc-windows-msvc"

$_D4pong12__ModuleInfoZ = comdat any

$_D4ping12__ModuleInfoZ = comdat any

@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4pong5setUpFZv, i32 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }, comdat
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4ping5setUpFZv, i32 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }, comdat
@_D4ping11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4ping12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D4pong11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4pong12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4pong16__moduleinfoCtorZ, ptr null }]

define void @_D4ping5setUpFZv() {
  ret void
}

define void @_D4pong5setUpFZv() {
  ret void
}

define internal void @_D4ping16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D4ping11__moduleRefZ, align 4
  store ptr @_D4ping11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D4pong11__moduleRefZ, align 4
  store ptr @_D4pong11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
