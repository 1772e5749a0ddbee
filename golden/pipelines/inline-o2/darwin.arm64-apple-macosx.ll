target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3opt8inlining5totali = local_unnamed_addr global i32 0
@_D3opt8inlining12__ModuleInfoZ = global { i32, i32, ptr, [13 x i8] } { i32 -2147483616, i32 0, ptr @_D3opt8inlining5setUpFZv, [13 x i8] c"opt.inlining\00" }
@_D3opt8inlining11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt8inlining12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3opt8inlining11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @_D3opt8inlining5setUpFZv() #0 {
endwhile:
  %_D3opt8inlining5totali.promoted = load i32, ptr @_D3opt8inlining5totali, align 4
  %0 = add i32 %_D3opt8inlining5totali.promoted, 14
  store i32 %0, ptr @_D3opt8inlining5totali, align 4
  ret void
}

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr, ptr }, align 8
  store i64 1, ptr %1, align 8
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr @ldc.dso_slot, ptr %2, align 8
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store ptr @"\01section$start$__DATA$.minfo", ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store ptr @"\01section$end$__DATA$.minfo", ptr %4, align 8
  %5 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store ptr @ldc.get_tls_anchor, ptr %5, align 8
  call void @_d_dso_registry(ptr nonnull %1)
  ret void
}

declare void @_d_dso_registry(ptr) local_unnamed_addr

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
