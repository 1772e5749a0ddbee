target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128-n8:16:32-S128"
target triple = "i386-apple-ios-simulator"

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3app3allFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) {
  ret void
}

define fastcc void @quick() {
  ret void
}

define x86_stdcallcc void @system(i32 %0) {
  ret void
}

define x86_fastcallcc void @registers(i32 inreg %0, i32 inreg %1, i32 %2) {
  ret void
}

define x86_stdcallcc void @_D3app3allFZv() {
  call void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc void @quick()
  call x86_stdcallcc void @system(i32 1)
  call x86_fastcallcc void @registers(i32 inreg 1, i32 inreg 2, i32 3)
  ret void
}
