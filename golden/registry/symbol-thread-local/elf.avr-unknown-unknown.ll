target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app7generali = thread_local global i32 1
@_D3app7dynamici = thread_local(localdynamic) global i32 0
@_D3app7initiali = thread_local(initialexec) global i32 0
@_D3app5fixedi = thread_local(localexec) global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483640, i32 0, ptr addrspace(1) @_D3app4joinFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]
@llvm.global_dtors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]

define void @_D3app4joinFZv() addrspace(1) {
  %1 = call addrspace(1) ptr @llvm.threadlocal.address.p0(ptr @_D3app7generali)
  %2 = call addrspace(1) ptr @llvm.threadlocal.address.p0(ptr @_D3app7generali)
  %3 = load i32, ptr %2, align 1
  %4 = add i32 %3, 1
  store i32 %4, ptr %1, align 1
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) addrspace(1) #0

define linkonce_odr hidden void @ldc.register_dso() addrspace(1) {
  %1 = alloca { i16, ptr, ptr, ptr }, align 1
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 1
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 1
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 1
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 1
  call addrspace(1) void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr) addrspace(1)

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
