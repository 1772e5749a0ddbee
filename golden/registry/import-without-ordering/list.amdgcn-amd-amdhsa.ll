target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@.str = private unnamed_addr addrspace(1) constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = addrspace(1) global { i64, ptr } { i64 11, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }
@_D5types12__ModuleInfoZ = addrspace(1) global { i32, i32, i64, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D5types5Thing7__ClassZ to ptr)], [6 x i8] c"types\00" }
@_D5types11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D5types12__ModuleInfoZ to ptr) }
@_D6checks12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [7 x i8] } { i32 -2147483132, i32 0, ptr @_D6checks5checkFZv, [7 x i8] c"checks\00" }
@_D6checks11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D6checks12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(1) global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5types16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6checks16__moduleinfoCtorZ, ptr null }]

define void @_D6checks5checkFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D5types16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D5types11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D5types11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D6checks16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D6checks11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D6checks11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
