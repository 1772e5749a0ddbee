target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D3one12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3one4onlyFZv, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3one12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@_D3two12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3two10__unittestZ, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3two12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3one16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3two16__moduleinfoCtorZ, ptr null }]

define void @_D3one4onlyFZv() {
  ret void
}

define void @_D3two5firstFZv() {
  ret void
}

define void @_D3two6secondFZv() {
  ret void
}

define internal void @_D3one16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3one11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3one11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3two10__unittestZ() {
  call void @_D3two5firstFZv()
  call void @_D3two6secondFZv()
  ret void
}

define internal void @_D3two16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3two11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3two11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
