target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @"\01_D3app3allFZv", [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) {
  ret void
}

define fastcc void @quick() {
  ret void
}

define void @system(i32 %0) {
  ret void
}

define void @registers(i32 %0, i32 %1, i32 %2) {
  ret void
}

define x86_vectorcallcc void @"\01_D3app3allFZv"() {
  call void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc void @quick()
  call void @system(i32 1)
  call void @registers(i32 1, i32 2, i32 3)
  ret void
}
