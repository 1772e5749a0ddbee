target datalayout = "e-m:w-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-pc-windows-msvc"

$_D5right12__ModuleInfoZ = comdat any

$_D4left12__ModuleInfoZ = comdat any

$_D3top12__ModuleInfoZ = comdat any

$_D4root12__ModuleInfoZ = comdat any

@_D5right12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [6 x i8] c"right\00" }, comdat
@_D4left12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [5 x i8] c"left\00" }, comdat
@_D3top12__ModuleInfoZ = global { i32, i32, ptr, i32, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i32 2, [2 x ptr] [ptr @_D5right12__ModuleInfoZ, ptr @_D4left12__ModuleInfoZ], [4 x i8] c"top\00" }, comdat
@_D3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3top12__ModuleInfoZ, section ".minfo"
@_D4root12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }, comdat
@_D4left11__moduleRefZ = linkonce_odr hidden global ptr @_D4left12__ModuleInfoZ, section ".minfo"
@_D5right11__moduleRefZ = linkonce_odr hidden global ptr @_D5right12__ModuleInfoZ, section ".minfo"
@_D4root11__moduleRefZ = linkonce_odr hidden global ptr @_D4root12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [4 x ptr] [ptr @_D3top11__moduleRefZ, ptr @_D4left11__moduleRefZ, ptr @_D5right11__moduleRefZ, ptr @_D4root11__moduleRefZ], section "llvm.metadata"

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}
