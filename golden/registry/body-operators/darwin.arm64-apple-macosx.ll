target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3app8positiveb = global i8 0
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3app11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define i32 @_D3app8quotientFiZi(i32 %0) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = sdiv i32 %3, 2
  ret i32 %4
}

define i32 @_D3app9remainderFiZi(i32 %0) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = srem i32 %3, 4
  ret i32 %4
}

define i32 @_D3app7shiftedFiZi(i32 %0) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = ashr i32 %3, 1
  ret i32 %4
}

define i32 @_D3app7widenedFgZi(i8 signext %0) {
  %n = alloca i8, align 1
  store i8 %0, ptr %n, align 1
  %2 = load i8, ptr %n, align 1
  %3 = sub i8 0, %2
  %4 = sext i8 %3 to i32
  ret i32 %4
}

define zeroext i1 @_D3app7orderedFiZb(i32 %0) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = icmp sgt i32 %2, 0
  %4 = zext i1 %3 to i8
  store i8 %4, ptr @_D3app8positiveb, align 1
  %5 = load i32, ptr %n, align 4
  %6 = load i32, ptr %n, align 4
  %7 = icmp sle i32 %5, %6
  %8 = load i32, ptr %n, align 4
  %9 = load i32, ptr %n, align 4
  %10 = icmp sge i32 %8, %9
  %11 = and i1 %7, %10
  %12 = load i32, ptr %n, align 4
  %13 = sub i32 0, %12
  %14 = load i32, ptr %n, align 4
  %15 = icmp slt i32 %13, %14
  %16 = load i32, ptr %n, align 4
  %17 = load i32, ptr %n, align 4
  %18 = icmp slt i32 %16, %17
  %19 = load i32, ptr %n, align 4
  %20 = load i32, ptr %n, align 4
  %21 = icmp sgt i32 %19, %20
  %22 = or i1 %18, %21
  %23 = xor i1 %15, %22
  %24 = and i1 %11, %23
  ret i1 %24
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
