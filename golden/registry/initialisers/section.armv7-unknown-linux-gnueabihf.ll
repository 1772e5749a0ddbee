target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3app7numbersBbgslifdZ = global { i8, i8, i16, i64, i32, float, double } { i8 1, i8 -1, i16 258, i64 4294967296, i32 7, float 5.000000e-01, double -2.000000e+00 }
@_D3app4gridG2G2g = global [2 x [2 x i8]] [[2 x i8] c"\01\02", [2 x i8] c"\03\04"], align 16
@_D3app5titleG3g = global [3 x i8] c"ok\00"
@_D3app5linksBPvQcPFZvZ = global { ptr, ptr, ptr } { ptr @_D3app5linksBPvQcPFZvZ, ptr null, ptr @_D3app3runFZv }
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app3runFZv() {
  ret void
}
