target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3app7drainedi = global i32 0
@_D3app7flushedi = global i32 0
@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr global i32 0, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, ptr @_D3app13__shared_ctorZ, ptr @_D3app5flushFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define weak_odr void @_D3app5drainFZv() {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, -1
  store i32 %3, ptr %1, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  %5 = load i32, ptr @_D3app7drainedi, align 4
  %6 = add i32 %5, 1
  store i32 %6, ptr @_D3app7drainedi, align 4
  ret void
}

define weak_odr void @_D3app5flushFZv() {
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  %4 = load i32, ptr @_D3app7flushedi, align 4
  %5 = add i32 %4, 1
  store i32 %5, ptr @_D3app7flushedi, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #0

define internal void @_D3app6__ctorZ() {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, 1
  store i32 %3, ptr %1, align 4
  ret void
}

define internal void @_D3app13__shared_ctorZ() {
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
