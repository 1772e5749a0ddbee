target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3one12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3one4onlyFZv, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3one12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D3two12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3two10__unittestZ, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3two12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3one16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3two16__moduleinfoCtorZ, ptr null }]

define void @_D3one4onlyFZv() {
  ret void
}

define void @_D3two5firstFZv() {
  ret void
}

define void @_D3two6secondFZv() {
  ret void
}

define internal void @_D3one16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3one11__moduleRefZ, align 2
  store ptr @_D3one11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D3two10__unittestZ() {
  call void @_D3two5firstFZv()
  call void @_D3two6secondFZv()
  ret void
}

define internal void @_D3two16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3two11__moduleRefZ, align 2
  store ptr @_D3two11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
