target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3opt8inlining5totali = local_unnamed_addr global i32 0
@_D3opt8inlining12__ModuleInfoZ = global { i32, i32, ptr, [13 x i8] } { i32 -2147483616, i32 0, ptr @_D3opt8inlining5setUpFZv, [13 x i8] c"opt.inlining\00" }
@_D3opt8inlining11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt8inlining12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.used = appending global [1 x ptr] [ptr @_D3opt8inlining11__moduleRefZ], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @_D3opt8inlining5setUpFZv() #0 {
endwhile:
  %_D3opt8inlining5totali.promoted = load i32, ptr @_D3opt8inlining5totali, align 4
  %0 = add i32 %_D3opt8inlining5totali.promoted, 14
  store i32 %0, ptr @_D3opt8inlining5totali, align 4
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 4
  store i32 1, ptr %1, align 4
  %2 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store ptr @ldc.dso_slot, ptr %2, align 4
  %3 = getelementptr inbounds nuw i8, ptr %1, i32 8
  store ptr @__start___minfo, ptr %3, align 4
  %4 = getelementptr inbounds nuw i8, ptr %1, i32 12
  store ptr @__stop___minfo, ptr %4, align 4
  call void @_d_dso_registry(ptr nonnull %1)
  ret void
}

declare void @_d_dso_registry(ptr) local_unnamed_addr

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
