target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app5locali = internal global i32 0
@_D3app8fallbacki = weak global i32 1
@_D3app9tentativei = common global i32 0
@_D3app10weakCommoni = weak global i32 0
@_D3app12placedCommoni = global i32 0, section "placed"
@_D3app8optionali = extern_weak global i32
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define weak void @_D3app4hookFZv() {
  ret void
}

define internal void @_D3app6helperFZv() {
  ret void
}
