target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D5right12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = global { i32, i32, ptr, i32, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i32 2, [2 x ptr] [ptr @_D5right12__ModuleInfoZ, ptr @_D4left12__ModuleInfoZ], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3top12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D4root12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4left12__ModuleInfoZ }
@_D5right11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5right12__ModuleInfoZ }
@_D4root11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4root12__ModuleInfoZ }
@llvm.global_ctors = appending global [4 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3top16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4left16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5right16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4root16__moduleinfoCtorZ, ptr null }]

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}

define internal void @_D3top16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3top11__moduleRefZ, align 2
  store ptr @_D3top11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D4left16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D4left11__moduleRefZ, align 2
  store ptr @_D4left11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D5right16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D5right11__moduleRefZ, align 2
  store ptr @_D5right11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D4root16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D4root11__moduleRefZ, align 2
  store ptr @_D4root11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
