target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app5pairsG2BgiZ = global [2 x { i8, i32 }] zeroinitializer
@_D3app4porti = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app4fillFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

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

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
