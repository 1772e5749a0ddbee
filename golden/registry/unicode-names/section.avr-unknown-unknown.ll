target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = global { i32, i32, ptr addrspace(1), [15 x i8] } { i32 -2147483616, i32 0, ptr addrspace(1) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv", [15 x i8] c"gr\C3\B6\C3\9Fe.\E6\A8\A1\E5\9D\97\00" }
@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" = linkonce_odr hidden global ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ", section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ"], section "llvm.metadata"

define void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv"() addrspace(1) {
  ret void
}
