target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D4user12__ModuleInfoZ = comdat any

$_D5owner12__ModuleInfoZ = comdat any

@table = global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = global ptr @table
@status = global i32 3
@_D4user12__ModuleInfoZ = global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }, comdat
@_D4user11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4user12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D5owner12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }, comdat
@_D5owner11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5owner12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D4user16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D5owner16__moduleinfoCtorZ", ptr null }]

define x86_vectorcallcc zeroext i1 @"\01_D4user7presentFZb"() {
  ret i1 true
}

define internal void @"\01_D4user16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4user11__moduleRefZ, align 8
  store ptr @_D4user11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D5owner16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D5owner11__moduleRefZ, align 8
  store ptr @_D5owner11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
