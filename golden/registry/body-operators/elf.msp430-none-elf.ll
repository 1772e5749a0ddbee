target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D3app8positiveb = global i8 0
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define i32 @_D3app8quotientFiZi(i32 %0) {
  %n = alloca i32, align 2
  store i32 %0, ptr %n, align 2
  %2 = load i32, ptr %n, align 2
  %3 = sub i32 0, %2
  %4 = sdiv i32 %3, 2
  ret i32 %4
}

define i32 @_D3app9remainderFiZi(i32 %0) {
  %n = alloca i32, align 2
  store i32 %0, ptr %n, align 2
  %2 = load i32, ptr %n, align 2
  %3 = sub i32 0, %2
  %4 = srem i32 %3, 4
  ret i32 %4
}

define i32 @_D3app7shiftedFiZi(i32 %0) {
  %n = alloca i32, align 2
  store i32 %0, ptr %n, align 2
  %2 = load i32, ptr %n, align 2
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
  %n = alloca i32, align 2
  store i32 %0, ptr %n, align 2
  %2 = load i32, ptr %n, align 2
  %3 = icmp sgt i32 %2, 0
  %4 = zext i1 %3 to i8
  store i8 %4, ptr @_D3app8positiveb, align 1
  %5 = load i32, ptr %n, align 2
  %6 = load i32, ptr %n, align 2
  %7 = icmp sle i32 %5, %6
  %8 = load i32, ptr %n, align 2
  %9 = load i32, ptr %n, align 2
  %10 = icmp sge i32 %8, %9
  %11 = and i1 %7, %10
  %12 = load i32, ptr %n, align 2
  %13 = sub i32 0, %12
  %14 = load i32, ptr %n, align 2
  %15 = icmp slt i32 %13, %14
  %16 = load i32, ptr %n, align 2
  %17 = load i32, ptr %n, align 2
  %18 = icmp slt i32 %16, %17
  %19 = load i32, ptr %n, align 2
  %20 = load i32, ptr %n, align 2
  %21 = icmp sgt i32 %19, %20
  %22 = or i1 %18, %21
  %23 = xor i1 %15, %22
  %24 = and i1 %11, %23
  ret i1 %24
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i16, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
