target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app5pairsG2BgiZ = global [2 x { i8, i32 }] zeroinitializer
@_D3app4porti = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483616, i32 0, ptr addrspace(1) @_D3app4fillFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app4fillFZv() addrspace(1) {
  %seed = alloca i32, align 1
  %at = alloca ptr, align 1
  store i32 5, ptr %seed, align 1
  store ptr getelementptr inbounds nuw ({ i8, i32 }, ptr getelementptr ({ i8, i32 }, ptr @_D3app5pairsG2BgiZ, i16 1), i32 0, i32 1), ptr %at, align 1
  %1 = load i32, ptr %seed, align 1
  %2 = load ptr, ptr %at, align 1
  store i32 %1, ptr %2, align 1
  %3 = load volatile i32, ptr @_D3app4porti, align 1
  %4 = load ptr, ptr %at, align 1
  %5 = load i32, ptr %4, align 1
  %6 = add i32 %3, %5
  store volatile i32 %6, ptr @_D3app4porti, align 1
  ret void
}
