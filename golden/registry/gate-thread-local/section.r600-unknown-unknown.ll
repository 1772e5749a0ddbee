target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3app5drainFZ6__gatei = weak_odr thread_local addrspace(1) global i32 0, align 4
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483624, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app5drainFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"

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

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
