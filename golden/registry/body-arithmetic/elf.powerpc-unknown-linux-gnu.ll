target datalayout = "E-m:e-p:32:32-Fn32-i64:64-n32"
target triple = "powerpc-unknown-linux-gnu"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
