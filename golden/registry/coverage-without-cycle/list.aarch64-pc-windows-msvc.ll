target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D4ping12__ModuleInfoZ = comdat any

$_D4pong12__ModuleInfoZ = comdat any

$_D3app6__main12__ModuleInfoZ = comdat any

@_d_cover_valid = internal constant [1 x i64] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }, comdat
@_D4ping11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4ping12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str.3 = private unnamed_addr constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }, comdat
@_D4pong11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4pong12__ModuleInfoZ }
@_D3app6__main12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }, comdat
@_D3app6__main11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app6__main12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4pong16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6__main16__moduleinfoCtorZ, ptr null }]

define internal void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str }, { i64, ptr } { i64 1, ptr @_d_cover_valid }, { i64, ptr } { i64 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

define internal void @_D4ping16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4ping11__moduleRefZ, align 8
  store ptr @_D4ping11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str.3 }, { i64, ptr } { i64 1, ptr @_d_cover_valid.1 }, { i64, ptr } { i64 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4pong11__moduleRefZ, align 8
  store ptr @_D4pong11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6__main16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3app6__main11__moduleRefZ, align 8
  store ptr @_D3app6__main11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
