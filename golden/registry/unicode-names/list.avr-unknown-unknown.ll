target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = global { i32, i32, ptr addrspace(1), [15 x i8] } { i32 -2147483616, i32 0, ptr addrspace(1) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv", [15 x i8] c"gr\C3\B6\C3\9Fe.\E6\A8\A1\E5\9D\97\00" }
@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" = internal global { ptr, ptr } { ptr null, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ", ptr null }]

define void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv"() addrspace(1) {
  ret void
}

define internal void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ"() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ", align 1
  store ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ", ptr @_Dmodule_ref, align 1
  ret void
}
