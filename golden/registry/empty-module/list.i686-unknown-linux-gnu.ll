target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D5empty12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"empty\00" }
@_D5empty11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5empty12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D5empty16__moduleinfoCtorZ, ptr null }]

define internal void @_D5empty16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D5empty11__moduleRefZ, align 4
  store ptr @_D5empty11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
