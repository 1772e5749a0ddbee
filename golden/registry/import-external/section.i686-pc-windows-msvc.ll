target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D7library12__ModuleInfoZ = external global { i32, i32 }
@_D3app12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [4 x i8] } { i32 -2147482624, i32 0, i32 1, [1 x ptr] [ptr @_D7library12__ModuleInfoZ], [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
