target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app7numbersBbgslifdZ = global { i8, i8, i16, i64, i32, float, double } { i8 1, i8 -1, i16 258, i64 4294967296, i32 7, float 5.000000e-01, double -2.000000e+00 }
@_D3app4gridG2G2g = global [2 x [2 x i8]] [[2 x i8] c"\01\02", [2 x i8] c"\03\04"], align 16
@_D3app5titleG3g = global [3 x i8] c"ok\00"
@_D3app5linksBPvQcPFZvZ = global { ptr, ptr, ptr } { ptr @_D3app5linksBPvQcPFZvZ, ptr null, ptr @_D3app3runFZv }
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app3runFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app11__moduleRefZ, align 2
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
