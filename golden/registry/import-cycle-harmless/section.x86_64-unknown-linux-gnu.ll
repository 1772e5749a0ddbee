target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_D4pong12__ModuleInfoZ = global { i32, i32, i64, [1 x ptr], [5 x i8] } { i32 -2147482624, i32 0, i64 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, i64, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4ping5setUpFZv, i64 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section "__minfo"
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ], section "llvm.metadata"

define void @_D4ping5setUpFZv() {
  ret void
}
