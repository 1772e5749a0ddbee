target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D3app5pairsG2BgiZ = global [2 x { i8, i32 }] zeroinitializer
@_D3app4porti = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app4fillFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3app4fillFZv() {
  %seed = alloca i32, align 2
  %at = alloca ptr, align 2
  store i32 5, ptr %seed, align 2
  store ptr getelementptr inbounds nuw ({ i8, i32 }, ptr getelementptr ({ i8, i32 }, ptr @_D3app5pairsG2BgiZ, i16 1), i32 0, i32 1), ptr %at, align 2
  %1 = load i32, ptr %seed, align 2
  %2 = load ptr, ptr %at, align 2
  store i32 %1, ptr %2, align 2
  %3 = load volatile i32, ptr @_D3app4porti, align 2
  %4 = load ptr, ptr %at, align 2
  %5 = load i32, ptr %4, align 2
  %6 = add i32 %3, %5
  store volatile i32 %6, ptr @_D3app4porti, align 2
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i16, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
