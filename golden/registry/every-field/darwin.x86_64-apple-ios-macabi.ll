target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-apple-ios-macabi"

@_d_cover_valid = internal constant [1 x i64] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"base.d\00", align 1
@_D4base12__ModuleInfoZ = global { i32, i32, ptr, ptr, [5 x i8] } { i32 -2147483360, i32 0, ptr @_D4base5setUpFZv, ptr @_D4base12_coverageanalysisCtor1FZv, [5 x i8] c"base\00" }
@_D4base11__moduleRefZ = linkonce_odr hidden global ptr @_D4base12__ModuleInfoZ, section "__DATA,.minfo"
@.str.3 = private unnamed_addr constant [11 x i8] c"full.Thing\00", align 1
@_D4full5Thing7__ClassZ = global { i64, ptr } { i64 10, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [7 x i8] c"full.d\00", align 1
@_D4full12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, [1 x ptr], i64, [1 x ptr], [5 x i8] } { i32 -2147479688, i32 0, ptr @_D4full4joinFZv, ptr @_D4full5leaveFZv, ptr @_D4full5startFZv, ptr @_D4full4stopFZv, ptr @_D4full12_coverageanalysisCtor1FZv, ptr @_D4full5checkFZv, i64 1, [1 x ptr] [ptr @_D4base12__ModuleInfoZ], i64 1, [1 x ptr] [ptr @_D4full5Thing7__ClassZ], [5 x i8] c"full\00" }
@_D4full11__moduleRefZ = linkonce_odr hidden global ptr @_D4full12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [4 x ptr] [ptr @_D4base11__moduleRefZ, ptr @_D4full11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D4base5setUpFZv() {
  ret void
}

define void @_D4full5checkFZv() {
  ret void
}

define void @_D4full4stopFZv() {
  ret void
}

define void @_D4full5startFZv() {
  ret void
}

define void @_D4full5leaveFZv() {
  ret void
}

define void @_D4full4joinFZv() {
  ret void
}

; Function Attrs: uwtable
define internal void @_D4base12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str }, { i64, ptr } { i64 1, ptr @_d_cover_valid }, { i64, ptr } { i64 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

; Function Attrs: uwtable
define internal void @_D4full12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str.4 }, { i64, ptr } { i64 1, ptr @_d_cover_valid.1 }, { i64, ptr } { i64 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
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

attributes #0 = { uwtable }
