target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @"\01_D3app6__ctorZ", ptr @"\01_D3app6__dtorZ", ptr @"\01_D3app13__shared_ctorZ", ptr @"\01_D3app13__shared_dtorZ", [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define x86_vectorcallcc void @"\01_D3app6start1FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app5stop1FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app5join1FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app6leave1FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app6start2FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app5stop2FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app5join2FZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D3app6leave2FZv"() {
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app6__ctorZ"() {
  call x86_vectorcallcc void @"\01_D3app5join1FZv"()
  call x86_vectorcallcc void @"\01_D3app5join2FZv"()
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app6__dtorZ"() {
  call x86_vectorcallcc void @"\01_D3app6leave2FZv"()
  call x86_vectorcallcc void @"\01_D3app6leave1FZv"()
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app13__shared_ctorZ"() {
  call x86_vectorcallcc void @"\01_D3app6start1FZv"()
  call x86_vectorcallcc void @"\01_D3app6start2FZv"()
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app13__shared_dtorZ"() {
  call x86_vectorcallcc void @"\01_D3app5stop2FZv"()
  call x86_vectorcallcc void @"\01_D3app5stop1FZv"()
  ret void
}
