target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app8positiveb = addrspace(1) global i8 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app16__moduleinfoCtorZ, ptr null }]

define i32 @_D3app8quotientFiZi(i32 %0) addrspace(4) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = sdiv i32 %3, 2
  ret i32 %4
}

define i32 @_D3app9remainderFiZi(i32 %0) addrspace(4) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = srem i32 %3, 4
  ret i32 %4
}

define i32 @_D3app7shiftedFiZi(i32 %0) addrspace(4) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = sub i32 0, %2
  %4 = ashr i32 %3, 1
  ret i32 %4
}

define i32 @_D3app7widenedFgZi(i8 signext %0) addrspace(4) {
  %n = alloca i8, align 1
  store i8 %0, ptr %n, align 1
  %2 = load i8, ptr %n, align 1
  %3 = sub i8 0, %2
  %4 = sext i8 %3 to i32
  ret i32 %4
}

define zeroext i1 @_D3app7orderedFiZb(i32 %0) addrspace(4) {
  %n = alloca i32, align 4
  store i32 %0, ptr %n, align 4
  %2 = load i32, ptr %n, align 4
  %3 = icmp sgt i32 %2, 0
  %4 = zext i1 %3 to i8
  store i8 %4, ptr addrspace(1) @_D3app8positiveb, align 1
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

define internal void @_D3app16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
