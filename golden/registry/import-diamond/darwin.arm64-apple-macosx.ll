target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D5right12__ModuleInfoZ = global { i32, i32, ptr, i64, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i64 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = global { i32, i32, ptr, i64, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i64 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = global { i32, i32, ptr, i64, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i64 2, [2 x ptr] [ptr @_D5right12__ModuleInfoZ, ptr @_D4left12__ModuleInfoZ], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3top12__ModuleInfoZ, section "__DATA,.minfo"
@_D4root12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = linkonce_odr hidden global ptr @_D4left12__ModuleInfoZ, section "__DATA,.minfo"
@_D5right11__moduleRefZ = linkonce_odr hidden global ptr @_D5right12__ModuleInfoZ, section "__DATA,.minfo"
@_D4root11__moduleRefZ = linkonce_odr hidden global ptr @_D4root12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [6 x ptr] [ptr @_D3top11__moduleRefZ, ptr @_D4left11__moduleRefZ, ptr @_D5right11__moduleRefZ, ptr @_D4root11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i64 1, ptr %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @"\01section$start$__DATA$.minfo", ptr %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @"\01section$end$__DATA$.minfo", ptr %5, align 8
  %6 = getelementptr inbounds nuw { i64, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  store ptr @ldc.get_tls_anchor, ptr %6, align 8
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
