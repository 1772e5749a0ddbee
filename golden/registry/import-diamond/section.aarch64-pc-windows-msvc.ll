target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D5right12__ModuleInfoZ = comdat any

$_D4left12__ModuleInfoZ = comdat any

$_D3top12__ModuleInfoZ = comdat any

$_D4root12__ModuleInfoZ = comdat any

@_D5right12__ModuleInfoZ = global { i32, i32, ptr, i64, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i64 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [6 x i8] c"right\00" }, comdat
@_D4left12__ModuleInfoZ = global { i32, i32, ptr, i64, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i64 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [5 x i8] c"left\00" }, comdat
@_D3top12__ModuleInfoZ = global { i32, i32, ptr, i64, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i64 2, [2 x ptr] [ptr @_D5right12__ModuleInfoZ, ptr @_D4left12__ModuleInfoZ], [4 x i8] c"top\00" }, comdat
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
