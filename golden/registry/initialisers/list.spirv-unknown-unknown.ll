target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D3app7numbersBbgsllfdZ = addrspace(10) global { i8, i8, i16, i64, i64, float, double } { i8 1, i8 -1, i16 258, i64 4294967296, i64 7, float 5.000000e-01, double -2.000000e+00 }
@_D3app4gridG2G2g = addrspace(10) global [2 x [2 x i8]] [[2 x i8] c"\01\02", [2 x i8] c"\03\04"], align 16
@_D3app5titleG3g = addrspace(10) global [3 x i8] c"ok\00"
@_D3app5linksBPvQcPFZvZ = addrspace(10) global { ptr, ptr, ptr } { ptr addrspacecast (ptr addrspace(10) @_D3app5linksBPvQcPFZvZ to ptr), ptr null, ptr @_D3app3runFZv }
@_D3app12__ModuleInfoZ = addrspace(10) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@llvm.global_ctors = appending addrspace(10) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app3runFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
