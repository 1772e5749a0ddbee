target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app6__dtorZ, ptr @_D3app13__shared_ctorZ, ptr @_D3app13__shared_dtorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app6start1FZv() {
  ret void
}

define void @_D3app5stop1FZv() {
  ret void
}

define void @_D3app5join1FZv() {
  ret void
}

define void @_D3app6leave1FZv() {
  ret void
}

define void @_D3app6start2FZv() {
  ret void
}

define void @_D3app5stop2FZv() {
  ret void
}

define void @_D3app5join2FZv() {
  ret void
}

define void @_D3app6leave2FZv() {
  ret void
}

define internal void @_D3app6__ctorZ() {
  call void @_D3app5join1FZv()
  call void @_D3app5join2FZv()
  ret void
}

define internal void @_D3app6__dtorZ() {
  call void @_D3app6leave2FZv()
  call void @_D3app6leave1FZv()
  ret void
}

define internal void @_D3app13__shared_ctorZ() {
  call void @_D3app6start1FZv()
  call void @_D3app6start2FZv()
  ret void
}

define internal void @_D3app13__shared_dtorZ() {
  call void @_D3app5stop2FZv()
  call void @_D3app5stop1FZv()
  ret void
}
