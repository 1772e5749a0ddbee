target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = comdat any

@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = global { i32, i32, ptr, [15 x i8] } { i32 -2147483616, i32 0, ptr @"\01__D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv", [15 x i8] c"gr\C3\B6\C3\9Fe.\E6\A8\A1\E5\9D\97\00" }, comdat
@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" = linkonce_odr hidden global ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ", section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ"], section "llvm.metadata"

define x86_stdcallcc void @"\01__D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv"() {
  ret void
}
