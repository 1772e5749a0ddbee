target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D3app12__ModuleInfoZ = addrspace(10) global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@.str = private unnamed_addr addrspace(10) constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = addrspace(10) global { i64, ptr } { i64 11, ptr addrspacecast (ptr addrspace(10) @.str to ptr) }
@_D5types12__ModuleInfoZ = addrspace(10) global { i32, i32, i64, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D5types5Thing7__ClassZ to ptr)], [6 x i8] c"types\00" }
@_D5types11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D5types12__ModuleInfoZ to ptr) }
@_D6checks12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [7 x i8] } { i32 -2147483132, i32 0, ptr @_D6checks5checkFZv, [7 x i8] c"checks\00" }
@_D6checks11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D6checks12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5types16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6checks16__moduleinfoCtorZ, ptr null }]

define void @_D6checks5checkFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D5types16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D5types11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D5types11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D6checks16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D6checks11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D6checks11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
