target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app8positiveb = global i8 0
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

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
