target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), [4 x i8] } { i32 -2147483132, i32 0, ptr addrspace(4) @_D3app3allFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app16__moduleinfoCtorZ, ptr null }]

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) addrspace(4) {
  ret void
}

define fastcc void @quick() addrspace(4) {
  ret void
}

define void @system(i32 %0) addrspace(4) {
  ret void
}

define void @registers(i32 %0, i32 %1, i32 %2) addrspace(4) {
  ret void
}

define void @_D3app3allFZv() addrspace(4) {
  call addrspace(4) void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc addrspace(4) void @quick()
  call addrspace(4) void @system(i32 1)
  call addrspace(4) void @registers(i32 1, i32 2, i32 3)
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
