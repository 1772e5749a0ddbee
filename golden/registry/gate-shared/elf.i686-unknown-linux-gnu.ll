target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app5drainFZ6__gateOi = weak_odr global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr global i32 0, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483552, i32 0, ptr @_D3app13__shared_ctorZ, ptr @_D3app13__shared_dtorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define weak_odr x86_stdcallcc void @_D3app4fillFZv() {
  ret void
}

define weak_odr x86_stdcallcc void @_D3app5drainFZv() {
  %1 = load i32, ptr @_D3app5drainFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5drainFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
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
  ret void
}

define x86_stdcallcc void @_D3app5setUpFZv() {
  ret void
}

define internal x86_stdcallcc void @_D3app13__shared_ctorZ() {
  call x86_stdcallcc void @_D3app5setUpFZv()
  call x86_stdcallcc void @_D3app4fillFZv()
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  %3 = load i32, ptr @_D3app5drainFZ6__gateOi, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr @_D3app5drainFZ6__gateOi, align 4
  ret void
}

define internal x86_stdcallcc void @_D3app13__shared_dtorZ() {
  call x86_stdcallcc void @_D3app5flushFZv()
  call x86_stdcallcc void @_D3app5drainFZv()
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
