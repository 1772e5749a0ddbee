target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define i32 @_D3app3mixFigZi(i32 %0, i8 signext %1) {
  %a = alloca i32, align 4
  %b = alloca i8, align 1
  %wide = alloca i32, align 4
  %less = alloca i8, align 1
  store i32 %0, ptr %a, align 4
  store i8 %1, ptr %b, align 1
  %3 = load i8, ptr %b, align 1
  %4 = sext i8 %3 to i32
  store i32 %4, ptr %wide, align 4
  %5 = load i32, ptr %a, align 4
  %6 = load i32, ptr %wide, align 4
  %7 = icmp slt i32 %5, %6
  %8 = load i32, ptr %a, align 4
  %9 = icmp eq i32 %8, 0
  %10 = or i1 %7, %9
  %11 = zext i1 %10 to i8
  store i8 %11, ptr %less, align 1
  %12 = load i32, ptr %a, align 4
  %13 = load i32, ptr %wide, align 4
  %14 = add i32 %12, %13
  %15 = sub i32 %14, 1
  %16 = mul i32 %15, 3
  %17 = sdiv i32 %16, 2
  %18 = srem i32 %17, 16
  %19 = load i32, ptr %a, align 4
  %20 = shl i32 %19, 1
  %21 = load i32, ptr %a, align 4
  %22 = ashr i32 %21, 2
  %23 = and i32 %20, %22
  %24 = xor i32 %18, %23
  %25 = load i8, ptr %less, align 1
  %26 = icmp ne i8 %25, 0
  %27 = zext i1 %26 to i32
  %28 = or i32 %24, %27
  ret i32 %28
}

define float @_D3app5scaleFfZf(float %0) {
  %x = alloca float, align 4
  store float %0, ptr %x, align 4
  %2 = load float, ptr %x, align 4
  %3 = fmul float %2, 5.000000e-01
  %4 = fadd float %3, 1.000000e+00
  ret float %4
}
