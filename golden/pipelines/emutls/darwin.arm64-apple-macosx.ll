target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3opt6emutls12__ModuleInfoZ = global { i32, i32, ptr, [11 x i8] } { i32 -2147483640, i32 0, ptr @_D3opt6emutls5enterFZv, [11 x i8] c"opt.emutls\00" }
@_D3opt6emutls11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt6emutls12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3opt6emutls11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"
@__emutls_v._D3opt6emutls5depthi = global { i64, i64, ptr, ptr } { i64 4, i64 4, ptr null, ptr @__emutls_t._D3opt6emutls5depthi }, align 8
@__emutls_t._D3opt6emutls5depthi = constant i32 3, align 4
@__emutls_v._D3opt6emutls7scratchG2l = internal global { i64, i64, ptr, ptr } { i64 16, i64 32, ptr null, ptr null }, align 8
@__emutls_v._D3opt6emutls6shareds = weak hidden global { i64, i64, ptr, ptr } { i64 2, i64 2, ptr null, ptr @__emutls_t._D3opt6emutls6shareds }, align 8
@__emutls_t._D3opt6emutls6shareds = weak hidden constant i16 1, align 2
@__emutls_v.ldc.tls_anchor = linkonce_odr hidden global { i64, i64, ptr, ptr } { i64 1, i64 16, ptr null, ptr @__emutls_t.ldc.tls_anchor }, align 8
@__emutls_t.ldc.tls_anchor = linkonce_odr hidden constant i8 1, align 16

define void @_D3opt6emutls5enterFZv() {
  %1 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %2 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls6shareds) #0
  %5 = load i16, ptr %4, align 2
  %6 = sext i16 %5 to i32
  %7 = add i32 %3, %6
  store i32 %7, ptr %1, align 4
  %8 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls7scratchG2l) #0
  %12 = getelementptr i64, ptr %11, i64 1
  store i64 %10, ptr %12, align 8
  ret void
}

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  %1 = call ptr @__emutls_get_address(ptr @__emutls_v.ldc.tls_anchor) #0
  ret ptr %1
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

declare ptr @__emutls_get_address(ptr)

attributes #0 = { nounwind }
