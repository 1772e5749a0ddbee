target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D6logger8settings8capacityl = global i64 0
@_D6logger8settings6levelsG2Pv = constant [2 x ptr] [ptr @.str, ptr @.str.1]
@_D6logger4ring5slotsG4Pv = internal global [4 x ptr] zeroinitializer
@_D6logger4ring4nextl = global i64 0
@.str = private unnamed_addr constant [5 x i8] c"info\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"error\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"test\00", align 1
@_D6logger8settings12__ModuleInfoZ = global { i32, i32, ptr, [16 x i8] } { i32 -2147483616, i32 0, ptr @_D6logger8settings4readFZv, [16 x i8] c"logger.settings\00" }
@_D6logger8settings11__moduleRefZ = linkonce_odr hidden global ptr @_D6logger8settings12__ModuleInfoZ, section "__DATA,.minfo"
@.str.3 = private unnamed_addr constant [17 x i8] c"logger.ring.Sink\00", align 1
@_D6logger4ring4Sink11__InterfaceZ = global { i64, ptr } { i64 16, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [21 x i8] c"logger.ring.RingSink\00", align 1
@_D6logger4ring8RingSink7__ClassZ = global { i64, ptr } { i64 20, ptr @.str.4 }
@_D6logger4ring12__ModuleInfoZ = global { i32, i32, ptr, ptr, i64, [1 x ptr], i64, [1 x ptr], [12 x i8] } { i32 -2147480000, i32 0, ptr @_D6logger4ring5clearFZv, ptr @_D6logger4ring9keepsTextFZv, i64 1, [1 x ptr] [ptr @_D6logger8settings12__ModuleInfoZ], i64 1, [1 x ptr] [ptr @_D6logger4ring8RingSink7__ClassZ], [12 x i8] c"logger.ring\00" }
@_D6logger4ring11__moduleRefZ = linkonce_odr hidden global ptr @_D6logger4ring12__ModuleInfoZ, section "__DATA,.minfo"
@_D6logger3app12__ModuleInfoZ = global { i32, i32, ptr, i64, [2 x ptr], [11 x i8] } { i32 -2147482592, i32 0, ptr @_D6logger3app5greetFZv, i64 2, [2 x ptr] [ptr @_D6logger4ring12__ModuleInfoZ, ptr @_D6logger8settings12__ModuleInfoZ], [11 x i8] c"logger.app\00" }
@_D6logger3app11__moduleRefZ = linkonce_odr hidden global ptr @_D6logger3app12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [5 x ptr] [ptr @_D6logger8settings11__moduleRefZ, ptr @_D6logger4ring11__moduleRefZ, ptr @_D6logger3app11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D6logger8settings4readFZv() {
  store i64 4, ptr @_D6logger8settings8capacityl, align 8
  ret void
}

define void @_D6logger4ring3putFPvZv(ptr %0) {
  %text = alloca ptr, align 8
  store ptr %0, ptr %text, align 8
  %2 = load ptr, ptr %text, align 8
  %3 = load i64, ptr @_D6logger4ring4nextl, align 8
  %4 = getelementptr ptr, ptr @_D6logger4ring5slotsG4Pv, i64 %3
  store ptr %2, ptr %4, align 8
  %5 = load i64, ptr @_D6logger4ring4nextl, align 8
  %6 = add i64 %5, 1
  %7 = load i64, ptr @_D6logger8settings8capacityl, align 8
  %8 = sub i64 %7, 1
  %9 = and i64 %6, %8
  store i64 %9, ptr @_D6logger4ring4nextl, align 8
  ret void
}

define void @_D6logger4ring5clearFZv() {
  store i64 0, ptr @_D6logger4ring4nextl, align 8
  ret void
}

define void @_D6logger4ring9keepsTextFZv() {
  call void @_D6logger4ring3putFPvZv(ptr @.str.2)
  ret void
}

define void @_D6logger3app5greetFZv() {
  %1 = load ptr, ptr @_D6logger8settings6levelsG2Pv, align 8
  call void @_D6logger4ring3putFPvZv(ptr %1)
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
