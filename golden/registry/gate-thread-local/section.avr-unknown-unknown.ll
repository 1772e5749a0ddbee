target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, align 1
@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), ptr addrspace(1), [4 x i8] } { i32 -2147483624, i32 0, ptr addrspace(1) @_D3app6__ctorZ, ptr addrspace(1) @_D3app5drainFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define weak_odr void @_D3app5drainFZv() addrspace(1) {
  %1 = call align 1 addrspace(1) ptr @llvm.threadlocal.address.p0(ptr align 1 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 1
  %3 = add i32 %2, -1
  store i32 %3, ptr %1, align 1
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) addrspace(1) #0

define internal void @_D3app6__ctorZ() addrspace(1) {
  %1 = call align 1 addrspace(1) ptr @llvm.threadlocal.address.p0(ptr align 1 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 1
  %3 = add i32 %2, 1
  store i32 %3, ptr %1, align 1
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
