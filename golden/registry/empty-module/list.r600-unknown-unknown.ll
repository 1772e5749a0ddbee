target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D5empty12__ModuleInfoZ = addrspace(1) global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"empty\00" }
@_D5empty11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D5empty12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D5empty16__moduleinfoCtorZ, ptr null }]

define internal void @_D5empty16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D5empty11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D5empty11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}
