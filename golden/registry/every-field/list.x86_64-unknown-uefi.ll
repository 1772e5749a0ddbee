target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-uefi"

$_D4base12__ModuleInfoZ = comdat any

$_D4full12__ModuleInfoZ = comdat any

@_d_cover_valid = internal constant [1 x i64] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"base.d\00", align 1
@_D4base12__ModuleInfoZ = global { i32, i32, ptr, ptr, [5 x i8] } { i32 -2147483360, i32 0, ptr @_D4base5setUpFZv, ptr @_D4base12_coverageanalysisCtor1FZv, [5 x i8] c"base\00" }, comdat
@_D4base11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4base12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str.3 = private unnamed_addr constant [11 x i8] c"full.Thing\00", align 1
@_D4full5Thing7__ClassZ = global { i64, ptr } { i64 10, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [7 x i8] c"full.d\00", align 1
@_D4full12__ModuleInfoZ = global { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, [1 x ptr], i64, [1 x ptr], [5 x i8] } { i32 -2147479688, i32 0, ptr @_D4full4joinFZv, ptr @_D4full5leaveFZv, ptr @_D4full5startFZv, ptr @_D4full4stopFZv, ptr @_D4full12_coverageanalysisCtor1FZv, ptr @_D4full5checkFZv, i64 1, [1 x ptr] [ptr @_D4base12__ModuleInfoZ], i64 1, [1 x ptr] [ptr @_D4full5Thing7__ClassZ], [5 x i8] c"full\00" }, comdat
@_D4full11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4full12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4base16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4full16__moduleinfoCtorZ, ptr null }]

define void @_D4base5setUpFZv() {
  ret void
}

define void @_D4full5checkFZv() {
  ret void
}

define void @_D4full4stopFZv() {
  ret void
}

define void @_D4full5startFZv() {
  ret void
}

define void @_D4full5leaveFZv() {
  ret void
}

define void @_D4full4joinFZv() {
  ret void
}

; Function Attrs: uwtable
define internal void @_D4base12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str }, { i64, ptr } { i64 1, ptr @_d_cover_valid }, { i64, ptr } { i64 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

define internal void @_D4base16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4base11__moduleRefZ, align 8
  store ptr @_D4base11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

; Function Attrs: uwtable
define internal void @_D4full12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr @.str.4 }, { i64, ptr } { i64 1, ptr @_d_cover_valid.1 }, { i64, ptr } { i64 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}

define internal void @_D4full16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4full11__moduleRefZ, align 8
  store ptr @_D4full11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

attributes #0 = { uwtable }
