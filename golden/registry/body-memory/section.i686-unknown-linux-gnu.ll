target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app5pairsG2BgiZ = global [2 x { i8, i32 }] zeroinitializer
@_D3app4porti = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app4fillFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc void @_D3app4fillFZv() {
  %seed = alloca i32, align 4
  %at = alloca ptr, align 4
  store i32 5, ptr %seed, align 4
  store ptr getelementptr inbounds nuw ({ i8, i32 }, ptr getelementptr ({ i8, i32 }, ptr @_D3app5pairsG2BgiZ, i32 1), i32 0, i32 1), ptr %at, align 4
  %1 = load i32, ptr %seed, align 4
  %2 = load ptr, ptr %at, align 4
  store i32 %1, ptr %2, align 4
  %3 = load volatile i32, ptr @_D3app4porti, align 4
  %4 = load ptr, ptr %at, align 4
  %5 = load i32, ptr %4, align 4
  %6 = add i32 %3, %5
  store volatile i32 %6, ptr @_D3app4porti, align 4
  ret void
}
