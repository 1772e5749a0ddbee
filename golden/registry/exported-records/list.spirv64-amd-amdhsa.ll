target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D6plugin12__ModuleInfoZ = addrspace(1) global { i32, i32, [7 x i8] } { i32 -2147483644, i32 0, [7 x i8] c"plugin\00" }
@_D6plugin11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D6plugin12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D6plugin16__moduleinfoCtorZ, ptr null }]

define internal void @_D6plugin16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D6plugin11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D6plugin11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
