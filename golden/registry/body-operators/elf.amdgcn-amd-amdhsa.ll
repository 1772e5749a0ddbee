target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D3app8positiveb = addrspace(1) global i8 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define i32 @_D3app8quotientFiZi(i32 %0) {
  %n = alloca i32, align 4, addrspace(5)
  store i32 %0, ptr addrspace(5) %n, align 4
  %2 = load i32, ptr addrspace(5) %n, align 4
  %3 = sub i32 0, %2
  %4 = sdiv i32 %3, 2
  ret i32 %4
}

define i32 @_D3app9remainderFiZi(i32 %0) {
  %n = alloca i32, align 4, addrspace(5)
  store i32 %0, ptr addrspace(5) %n, align 4
  %2 = load i32, ptr addrspace(5) %n, align 4
  %3 = sub i32 0, %2
  %4 = srem i32 %3, 4
  ret i32 %4
}

define i32 @_D3app7shiftedFiZi(i32 %0) {
  %n = alloca i32, align 4, addrspace(5)
  store i32 %0, ptr addrspace(5) %n, align 4
  %2 = load i32, ptr addrspace(5) %n, align 4
  %3 = sub i32 0, %2
  %4 = ashr i32 %3, 1
  ret i32 %4
}

define i32 @_D3app7widenedFgZi(i8 signext %0) {
  %n = alloca i8, align 1, addrspace(5)
  store i8 %0, ptr addrspace(5) %n, align 1
  %2 = load i8, ptr addrspace(5) %n, align 1
  %3 = sub i8 0, %2
  %4 = sext i8 %3 to i32
  ret i32 %4
}

define zeroext i1 @_D3app7orderedFiZb(i32 %0) {
  %n = alloca i32, align 4, addrspace(5)
  store i32 %0, ptr addrspace(5) %n, align 4
  %2 = load i32, ptr addrspace(5) %n, align 4
  %3 = icmp sgt i32 %2, 0
  %4 = zext i1 %3 to i8
  store i8 %4, ptr addrspace(1) @_D3app8positiveb, align 1
  %5 = load i32, ptr addrspace(5) %n, align 4
  %6 = load i32, ptr addrspace(5) %n, align 4
  %7 = icmp sle i32 %5, %6
  %8 = load i32, ptr addrspace(5) %n, align 4
  %9 = load i32, ptr addrspace(5) %n, align 4
  %10 = icmp sge i32 %8, %9
  %11 = and i1 %7, %10
  %12 = load i32, ptr addrspace(5) %n, align 4
  %13 = sub i32 0, %12
  %14 = load i32, ptr addrspace(5) %n, align 4
  %15 = icmp slt i32 %13, %14
  %16 = load i32, ptr addrspace(5) %n, align 4
  %17 = load i32, ptr addrspace(5) %n, align 4
  %18 = icmp slt i32 %16, %17
  %19 = load i32, ptr addrspace(5) %n, align 4
  %20 = load i32, ptr addrspace(5) %n, align 4
  %21 = icmp sgt i32 %19, %20
  %22 = or i1 %18, %21
  %23 = xor i1 %15, %22
  %24 = and i1 %11, %23
  ret i1 %24
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8, addrspace(5)
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 0
  store i64 1, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr addrspace(5) %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr addrspace(5) %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr addrspace(5) %5, align 8
  %6 = addrspacecast ptr addrspace(5) %1 to ptr
  call void @_d_dso_registry(ptr %6)
  ret void
}

declare void @_d_dso_registry(ptr)
