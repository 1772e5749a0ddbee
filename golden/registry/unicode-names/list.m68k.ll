target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = global { i32, i32, ptr, [15 x i8] } { i32 -2147483616, i32 0, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv", [15 x i8] c"gr\C3\B6\C3\9Fe.\E6\A8\A1\E5\9D\97\00" }
@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" = internal global { ptr, ptr } { ptr null, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ", ptr null }]

define void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv"() {
  ret void
}

define internal void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ", align 2
  store ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ", ptr @_Dmodule_ref, align 2
  ret void
}
