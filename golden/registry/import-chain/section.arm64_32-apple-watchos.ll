target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64_32-apple-watchos"

@_D3app6middle12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i32 1, [1 x ptr] [ptr @_D3app6bottom12__ModuleInfoZ], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = global { i32, i32, ptr, ptr, i32, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr @_D3app3top5setUpFZv, ptr @_D3app3top8tearDownFZv, i32 1, [1 x ptr] [ptr @_D3app6middle12__ModuleInfoZ], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3app3top12__ModuleInfoZ, section "__DATA,.minfo"
@_D3app6bottom12__ModuleInfoZ = global { i32, i32, ptr, ptr, [11 x i8] } { i32 -2147483552, i32 0, ptr @_D3app6bottom5setUpFZv, ptr @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6middle12__ModuleInfoZ, section "__DATA,.minfo"
@_D3app6bottom11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6bottom12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [3 x ptr] [ptr @_D3app3top11__moduleRefZ, ptr @_D3app6middle11__moduleRefZ, ptr @_D3app6bottom11__moduleRefZ], section "llvm.metadata"

define void @_D3app3top5setUpFZv() {
  ret void
}

define void @_D3app3top8tearDownFZv() {
  ret void
}

define void @_D3app6bottom5setUpFZv() {
  ret void
}

define void @_D3app6bottom8tearDownFZv() {
  ret void
}
