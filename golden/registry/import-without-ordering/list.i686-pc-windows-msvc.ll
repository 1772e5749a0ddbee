target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

$_D5types12__ModuleInfoZ = comdat any

$_D6checks12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str = private unnamed_addr constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = global { i32, ptr } { i32 11, ptr @.str }
@_D5types12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i32 1, [1 x ptr] [ptr @_D5types5Thing7__ClassZ], [6 x i8] c"types\00" }, comdat
@_D5types11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5types12__ModuleInfoZ }
@_D6checks12__ModuleInfoZ = global { i32, i32, ptr, [7 x i8] } { i32 -2147483132, i32 0, ptr @"\01__D6checks5checkFZv", [7 x i8] c"checks\00" }, comdat
@_D6checks11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6checks12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01__D3app16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01__D5types16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01__D6checks16__moduleinfoCtorZ", ptr null }]

define x86_stdcallcc void @"\01__D6checks5checkFZv"() {
  ret void
}

define internal void @"\01__D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

define internal void @"\01__D5types16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D5types11__moduleRefZ, align 4
  store ptr @_D5types11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

define internal void @"\01__D6checks16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6checks11__moduleRefZ, align 4
  store ptr @_D6checks11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
