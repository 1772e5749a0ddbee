target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128-n8:16:32-S128"
target triple = "i386-apple-ios-simulator"

@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4pong5setUpFZv, i32 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4ping5setUpFZv, i32 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section "__DATA,.minfo"
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc void @_D4ping5setUpFZv() {
  ret void
}

define x86_stdcallcc void @_D4pong5setUpFZv() {
  ret void
}
