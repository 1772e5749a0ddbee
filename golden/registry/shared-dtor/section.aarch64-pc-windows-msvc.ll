target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483584, i32 0, ptr @_D3app8tearDownFZv, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app8tearDownFZv() {
  ret void
}
