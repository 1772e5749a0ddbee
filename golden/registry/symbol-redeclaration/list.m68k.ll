target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@table = global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = global ptr @table
@status = global i32 3
@_D4user12__ModuleInfoZ = global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4user12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D5owner12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5owner12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4user16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5owner16__moduleinfoCtorZ, ptr null }]

define zeroext i1 @_D4user7presentFZb() {
  ret i1 true
}

define internal void @_D4user16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D4user11__moduleRefZ, align 2
  store ptr @_D4user11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D5owner16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D5owner11__moduleRefZ, align 2
  store ptr @_D5owner11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
