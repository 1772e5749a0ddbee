target datalayout = "e-m:w-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-pc-windows-msvc"

$_D4pong12__ModuleInfoZ = comdat any

$_D4ping12__ModuleInfoZ = comdat any

@_D4pong12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [5 x i8] } { i32 -2147482624, i32 0, i32 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }, comdat
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr @_D4ping5setUpFZv, i32 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }, comdat
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section ".minfo"
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ], section "llvm.metadata"

define void @_D4ping5setUpFZv() {
  ret void
}
