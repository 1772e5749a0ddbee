target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128-n8:16:32-S128"
target triple = "i386-apple-ios-simulator"

@_D3app7drainedi = global i32 0
@_D3app7flushedi = global i32 0
@_D3app5drainFZ6__gatei = weak_odr thread_local global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr global i32 0, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, ptr @_D3app13__shared_ctorZ, ptr @_D3app5flushFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3app11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define weak_odr x86_stdcallcc void @_D3app5drainFZv() {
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

define weak_odr x86_stdcallcc void @_D3app5flushFZv() {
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

define internal x86_stdcallcc void @_D3app6__ctorZ() {
  %1 = call align 4 ptr @llvm.threadlocal.address.p0(ptr align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr %1, align 4
  %3 = add i32 %2, 1
  store i32 %3, ptr %1, align 4
  ret void
}

define internal x86_stdcallcc void @_D3app13__shared_ctorZ() {
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  ret void
}

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @"\01section$start$__DATA$.minfo", ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @"\01section$end$__DATA$.minfo", ptr %5, align 4
  %6 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  store ptr @ldc.get_tls_anchor, ptr %6, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
