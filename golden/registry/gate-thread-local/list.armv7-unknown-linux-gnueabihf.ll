target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483624, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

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

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
