target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$"\01_D3app5drainFZv" = comdat any

$_D3app5drainFZ6__gatei = comdat any

$_D3app12__ModuleInfoZ = comdat any

@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, comdat, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483624, i32 0, ptr @"\01_D3app6__ctorZ", ptr @"\01_D3app5drainFZv", [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define weak_odr x86_vectorcallcc void @"\01_D3app5drainFZv"() comdat {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, -1
  store i32 %3, ptr %1, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #0

define internal x86_vectorcallcc void @"\01_D3app6__ctorZ"() {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, 1
  store i32 %3, ptr %1, align 4
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
