target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3one8greetingPv = global ptr @.str
@_D3one5blankPv = global ptr @.str.1
@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@_D3one12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = linkonce_odr hidden global ptr @_D3one12__ModuleInfoZ, section "__DATA,.minfo"
@_D3two12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = linkonce_odr hidden global ptr @_D3two12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D3one11__moduleRefZ, ptr @_D3two11__moduleRefZ], section "llvm.metadata"

define ptr @_D3two8greetingFZPv() {
  ret ptr @.str
}
