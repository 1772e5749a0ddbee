target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, align 2
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483624, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define weak_odr void @_D3app5drainFZv() {
  %1 = call align 2 ptr @llvm.threadlocal.address.p0(ptr align 2 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 2
  %3 = add i32 %2, -1
  store i32 %3, ptr %1, align 2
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
  %1 = call align 2 ptr @llvm.threadlocal.address.p0(ptr align 2 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 2
  %3 = add i32 %2, 1
  store i32 %3, ptr %1, align 2
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
