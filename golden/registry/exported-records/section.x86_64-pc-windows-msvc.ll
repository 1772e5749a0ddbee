target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D6plugin12__ModuleInfoZ = comdat any

@_D6plugin12__ModuleInfoZ = dllexport global { i32, i32, [7 x i8] } { i32 -2147483644, i32 0, [7 x i8] c"plugin\00" }, comdat
@_D6plugin11__moduleRefZ = linkonce_odr hidden global ptr @_D6plugin12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D6plugin11__moduleRefZ], section "llvm.metadata"
