target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-ios-macabi"

@_d_cover_valid = internal constant [65 x i64] [i64 -9223372030412226559, i64 1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data = internal global [65 x i32] zeroinitializer
@.str = private unnamed_addr constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = global { i32, i32, ptr, ptr, [6 x i8] } { i32 -2147482876, i32 0, ptr @_D5edges12_coverageanalysisCtor1FZv, ptr @_D5edges3runFZv, [6 x i8] c"edges\00" }
@_D5edges11__moduleRefZ = linkonce_odr hidden global ptr @_D5edges12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D5edges11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D5edges3runFZv() {
  %1 = atomicrmw add ptr @_d_cover_data, i32 1 monotonic, align 4
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 15), i32 1 monotonic, align 4
  %3 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 16), i32 1 monotonic, align 4
  %4 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 31), i32 1 monotonic, align 4
  %5 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 32), i32 1 monotonic, align 4
  %6 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 63), i32 1 monotonic, align 4
  %7 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 64), i32 1 monotonic, align 4
  ret void
}

; Function Attrs: uwtable
define internal void @_D5edges12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 7, ptr @.str }, { i64, ptr } { i64 65, ptr @_d_cover_valid }, { i64, ptr } { i64 65, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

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

attributes #0 = { uwtable }
