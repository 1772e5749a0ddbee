target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3app7generali = thread_local addrspace(1) global i32 1
@_D3app7dynamici = thread_local(localdynamic) addrspace(1) global i32 0
@_D3app7initiali = thread_local(initialexec) addrspace(1) global i32 0
@_D3app5fixedi = thread_local(localexec) addrspace(1) global i32 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [4 x i8] } { i32 -2147483640, i32 0, ptr @_D3app4joinFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D3app4joinFZv() {
  %1 = call ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) @_D3app7generali)
  %2 = call ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) @_D3app7generali)
  %3 = load i32, ptr addrspace(1) %2, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr addrspace(1) %1, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr addrspace(1) @llvm.threadlocal.address.p1(ptr addrspace(1) nonnull) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
