target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D3app7numbersBbgsllfdZ = addrspace(1) global { i8, i8, i16, i64, i64, float, double } { i8 1, i8 -1, i16 258, i64 4294967296, i64 7, float 5.000000e-01, double -2.000000e+00 }
@_D3app4gridG2G2g = addrspace(1) global [2 x [2 x i8]] [[2 x i8] c"\01\02", [2 x i8] c"\03\04"], align 16
@_D3app5titleG3g = addrspace(1) global [3 x i8] c"ok\00"
@_D3app5linksBPvQcPFZvZ = addrspace(1) global { ptr, ptr, ptr } { ptr addrspacecast (ptr addrspace(1) @_D3app5linksBPvQcPFZvZ to ptr), ptr null, ptr @_D3app3runFZv }
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app3runFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
