target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64_32-apple-watchos"

@_D3app5locali = internal global i32 0
@_D3app8fallbacki = weak global i32 1
@_D3app9tentativei = common global i32 0
@_D3app10weakCommoni = weak global i32 0
@_D3app12placedCommoni = global i32 0, section "__DATA,placed"
@_D3app8optionali = extern_weak global i32
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define weak void @_D3app4hookFZv() {
  ret void
}

define internal void @_D3app6helperFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
