target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define i32 @_D3app3mixFigZi(i32 %0, i8 signext %1) {
  %a = alloca i32, align 4, addrspace(5)
  %b = alloca i8, align 1, addrspace(5)
  %wide = alloca i32, align 4, addrspace(5)
  %less = alloca i8, align 1, addrspace(5)
  store i32 %0, ptr addrspace(5) %a, align 4
  store i8 %1, ptr addrspace(5) %b, align 1
  %3 = load i8, ptr addrspace(5) %b, align 1
  %4 = sext i8 %3 to i32
  store i32 %4, ptr addrspace(5) %wide, align 4
  %5 = load i32, ptr addrspace(5) %a, align 4
  %6 = load i32, ptr addrspace(5) %wide, align 4
  %7 = icmp slt i32 %5, %6
  %8 = load i32, ptr addrspace(5) %a, align 4
  %9 = icmp eq i32 %8, 0
  %10 = or i1 %7, %9
  %11 = zext i1 %10 to i8
  store i8 %11, ptr addrspace(5) %less, align 1
  %12 = load i32, ptr addrspace(5) %a, align 4
  %13 = load i32, ptr addrspace(5) %wide, align 4
  %14 = add i32 %12, %13
  %15 = sub i32 %14, 1
  %16 = mul i32 %15, 3
  %17 = sdiv i32 %16, 2
  %18 = srem i32 %17, 16
  %19 = load i32, ptr addrspace(5) %a, align 4
  %20 = shl i32 %19, 1
  %21 = load i32, ptr addrspace(5) %a, align 4
  %22 = ashr i32 %21, 2
  %23 = and i32 %20, %22
  %24 = xor i32 %18, %23
  %25 = load i8, ptr addrspace(5) %less, align 1
  %26 = icmp ne i8 %25, 0
  %27 = zext i1 %26 to i32
  %28 = or i32 %24, %27
  ret i32 %28
}

define float @_D3app5scaleFfZf(float %0) {
  %x = alloca float, align 4, addrspace(5)
  store float %0, ptr addrspace(5) %x, align 4
  %2 = load float, ptr addrspace(5) %x, align 4
  %3 = fmul float %2, 5.000000e-01
  %4 = fadd float %3, 1.000000e+00
  ret float %4
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}
