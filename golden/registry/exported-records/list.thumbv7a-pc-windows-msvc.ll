target datalayout = "e-m:w-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-pc-windows-msvc"

$_D6plugin12__ModuleInfoZ = comdat any

@_D6plugin12__ModuleInfoZ = dllexport global { i32, i32, [7 x i8] } { i32 -2147483644, i32 0, [7 x i8] c"plugin\00" }, comdat
@_D6plugin11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6plugin12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D6plugin16__moduleinfoCtorZ, ptr null }]

define internal void @_D6plugin16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6plugin11__moduleRefZ, align 4
  store ptr @_D6plugin11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
