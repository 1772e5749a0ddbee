target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_D3one8greetingPv = global ptr @.str
@_D3one5blankPv = global ptr @.str.1
@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@_D3one12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3one12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D3two12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3two12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3one16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3two16__moduleinfoCtorZ, ptr null }]

define ptr @_D3two8greetingFZPv() {
  ret ptr @.str
}

define internal void @_D3one16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3one11__moduleRefZ, align 8
  store ptr @_D3one11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3two16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3two11__moduleRefZ, align 8
  store ptr @_D3two11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
