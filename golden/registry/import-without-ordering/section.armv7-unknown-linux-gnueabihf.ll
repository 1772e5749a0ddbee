target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@.str = private unnamed_addr constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = global { i32, ptr } { i32 11, ptr @.str }
@_D5types12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i32 1, [1 x ptr] [ptr @_D5types5Thing7__ClassZ], [6 x i8] c"types\00" }
@_D5types11__moduleRefZ = linkonce_odr hidden global ptr @_D5types12__ModuleInfoZ, section "__minfo"
@_D6checks12__ModuleInfoZ = global { i32, i32, ptr, [7 x i8] } { i32 -2147483132, i32 0, ptr @_D6checks5checkFZv, [7 x i8] c"checks\00" }
@_D6checks11__moduleRefZ = linkonce_odr hidden global ptr @_D6checks12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [3 x ptr] [ptr @_D3app11__moduleRefZ, ptr @_D5types11__moduleRefZ, ptr @_D6checks11__moduleRefZ], section "llvm.metadata"

define void @_D6checks5checkFZv() {
  ret void
}
