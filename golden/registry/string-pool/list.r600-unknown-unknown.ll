target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3one8greetingPv = addrspace(1) global ptr addrspacecast (ptr addrspace(1) @.str to ptr)
@_D3one5blankPv = addrspace(1) global ptr addrspacecast (ptr addrspace(1) @.str.1 to ptr)
@.str = private unnamed_addr addrspace(1) constant [6 x i8] c"hello\00", align 1
@.str.1 = private unnamed_addr addrspace(1) constant [1 x i8] zeroinitializer, align 1
@_D3one12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3one12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@_D3two12__ModuleInfoZ = addrspace(1) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3two12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(1) global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3one16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3two16__moduleinfoCtorZ, ptr null }]

define ptr @_D3two8greetingFZPv() {
  ret ptr addrspacecast (ptr addrspace(1) @.str to ptr)
}

define internal void @_D3one16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D3one11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D3one11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}

define internal void @_D3two16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D3two11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D3two11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}
