target datalayout = "e-m:w-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "thumbv7a-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3app3allFZv, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) {
  ret void
}

define fastcc void @quick() {
  ret void
}

define void @system(i32 %0) {
  ret void
}

define void @registers(i32 %0, i32 %1, i32 %2) {
  ret void
}

define void @_D3app3allFZv() {
  call void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc void @quick()
  call void @system(i32 1)
  call void @registers(i32 1, i32 2, i32 3)
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
