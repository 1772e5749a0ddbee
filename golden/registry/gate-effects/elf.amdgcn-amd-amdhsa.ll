target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D3app7drainedi = addrspace(1) global i32 0
@_D3app7flushedi = addrspace(1) global i32 0
@_D3app5drainFZ6__gatei = weak_odr thread_local addrspace(1) global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr addrspace(1) global i32 0, align 4
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, ptr @_D3app13__shared_ctorZ, ptr @_D3app5flushFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8, addrspace(5)
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 0
  store i64 1, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr addrspace(5) %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr addrspace(5) %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr addrspace(5) %5, align 8
  %6 = addrspacecast ptr addrspace(5) %1 to ptr
  call void @_d_dso_registry(ptr %6)
  ret void
}

declare void @_d_dso_registry(ptr)

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
