target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app5locali = internal addrspace(1) global i32 0
@_D3app8fallbacki = weak addrspace(1) global i32 1
@_D3app9tentativei = common addrspace(1) global i32 0
@_D3app10weakCommoni = weak addrspace(1) global i32 0
@_D3app12placedCommoni = addrspace(1) global i32 0, section "placed"
@_D3app8optionali = extern_weak addrspace(1) global i32
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app16__moduleinfoCtorZ, ptr null }]

define weak void @_D3app4hookFZv() addrspace(4) {
  ret void
}

define internal void @_D3app6helperFZv() addrspace(4) {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
