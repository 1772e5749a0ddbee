target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D6plugin12__ModuleInfoZ = comdat any

@_D6plugin12__ModuleInfoZ = dllexport global { i32, i32, [7 x i8] } { i32 -2147483644, i32 0, [7 x i8] c"plugin\00" }, comdat
@_D6plugin11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6plugin12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01__D6plugin16__moduleinfoCtorZ", ptr null }]

define internal void @"\01__D6plugin16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6plugin11__moduleRefZ, align 4
  store ptr @_D6plugin11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
