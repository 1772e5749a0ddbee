target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

$_D5types12__ModuleInfoZ = comdat any

$_D6checks12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str = private unnamed_addr constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = global { i64, ptr } { i64 11, ptr @.str }
@_D5types12__ModuleInfoZ = global { i32, i32, i64, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr @_D5types5Thing7__ClassZ], [6 x i8] c"types\00" }, comdat
@_D5types11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5types12__ModuleInfoZ }
@_D6checks12__ModuleInfoZ = global { i32, i32, ptr, [7 x i8] } { i32 -2147483132, i32 0, ptr @"\01_D6checks5checkFZv", [7 x i8] c"checks\00" }, comdat
@_D6checks11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6checks12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D3app16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D5types16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D6checks16__moduleinfoCtorZ", ptr null }]

define x86_vectorcallcc void @"\01_D6checks5checkFZv"() {
  ret void
}

define internal void @"\01_D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3app11__moduleRefZ, align 8
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D5types16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D5types11__moduleRefZ, align 8
  store ptr @_D5types11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D6checks16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D6checks11__moduleRefZ, align 8
  store ptr @_D6checks11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
