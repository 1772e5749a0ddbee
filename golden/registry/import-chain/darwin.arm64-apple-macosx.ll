target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3app6middle12__ModuleInfoZ = global { i32, i32, i64, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i64 1, [1 x ptr] [ptr @_D3app6bottom12__ModuleInfoZ], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = global { i32, i32, ptr, ptr, i64, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr @_D3app3top5setUpFZv, ptr @_D3app3top8tearDownFZv, i64 1, [1 x ptr] [ptr @_D3app6middle12__ModuleInfoZ], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3app3top12__ModuleInfoZ, section "__DATA,.minfo"
@_D3app6bottom12__ModuleInfoZ = global { i32, i32, ptr, ptr, [11 x i8] } { i32 -2147483552, i32 0, ptr @_D3app6bottom5setUpFZv, ptr @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6middle12__ModuleInfoZ, section "__DATA,.minfo"
@_D3app6bottom11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6bottom12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [5 x ptr] [ptr @_D3app3top11__moduleRefZ, ptr @_D3app6middle11__moduleRefZ, ptr @_D3app6bottom11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D3app3top5setUpFZv() {
  ret void
}

define void @_D3app3top8tearDownFZv() {
  ret void
}

define void @_D3app6bottom5setUpFZv() {
  ret void
}

define void @_D3app6bottom8tearDownFZv() {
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
