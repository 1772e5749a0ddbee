target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D5empty12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"empty\00" }
@_D5empty11__moduleRefZ = linkonce_odr hidden global ptr @_D5empty12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D5empty11__moduleRefZ], section "llvm.metadata"
