target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_D6plugin12__ModuleInfoZ = global { i32, i32, [7 x i8] } { i32 -2147483644, i32 0, [7 x i8] c"plugin\00" }
@_D6plugin11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6plugin12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D6plugin16__moduleinfoCtorZ, ptr null }]

define internal void @_D6plugin16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D6plugin11__moduleRefZ, align 8
  store ptr @_D6plugin11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
