target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3app5pairsG2BgiZ = addrspace(1) global [2 x { i8, i32 }] zeroinitializer
@_D3app4porti = addrspace(1) global i32 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app4fillFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D3app4fillFZv() {
  %seed = alloca i32, align 4, addrspace(5)
  %at = alloca ptr, align 4, addrspace(5)
  store i32 5, ptr addrspace(5) %seed, align 4
  store ptr getelementptr inbounds nuw ({ i8, i32 }, ptr getelementptr ({ i8, i32 }, ptr addrspacecast (ptr addrspace(1) @_D3app5pairsG2BgiZ to ptr), i32 1), i32 0, i32 1), ptr addrspace(5) %at, align 4
  %1 = addrspacecast ptr addrspace(5) %seed to ptr
  %2 = load i32, ptr %1, align 4
  %3 = load ptr, ptr addrspace(5) %at, align 4
  store i32 %2, ptr %3, align 4
  %4 = load volatile i32, ptr addrspace(1) @_D3app4porti, align 4
  %5 = load ptr, ptr addrspace(5) %at, align 4
  %6 = load i32, ptr %5, align 4
  %7 = add i32 %4, %6
  store volatile i32 %7, ptr addrspace(1) @_D3app4porti, align 4
  ret void
}
