target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spir-unknown-unknown"

@_D3app7drainedi = addrspace(1) global i32 0
@_D3app7flushedi = addrspace(1) global i32 0
@_D3app5drainFZ6__gatei = weak_odr thread_local addrspace(1) global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr addrspace(1) global i32 0, align 4
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, ptr @_D3app13__shared_ctorZ, ptr @_D3app5flushFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define weak_odr void @_D3app5drainFZv() {
  %1 = call align 4 ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr addrspace(1) %1, align 4
  %3 = add i32 %2, -1
  store i32 %3, ptr addrspace(1) %1, align 4
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  %5 = load i32, ptr addrspace(1) @_D3app7drainedi, align 4
  %6 = add i32 %5, 1
  store i32 %6, ptr addrspace(1) @_D3app7drainedi, align 4
  ret void
}

define weak_odr void @_D3app5flushFZv() {
  %1 = load i32, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  %4 = load i32, ptr addrspace(1) @_D3app7flushedi, align 4
  %5 = add i32 %4, 1
  store i32 %5, ptr addrspace(1) @_D3app7flushedi, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) nonnull) #0

define internal void @_D3app6__ctorZ() {
  %1 = call align 4 ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) align 4 @_D3app5drainFZ6__gatei)
  %2 = load i32, ptr addrspace(1) %1, align 4
  %3 = add i32 %2, 1
  store i32 %3, ptr addrspace(1) %1, align 4
  ret void
}

define internal void @_D3app13__shared_ctorZ() {
  %1 = load i32, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
