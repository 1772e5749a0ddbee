target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@table = addrspace(10) global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = addrspace(10) global ptr addrspacecast (ptr addrspace(10) @table to ptr)
@status = addrspace(10) global i32 3
@_D4user12__ModuleInfoZ = addrspace(10) global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D4user12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@_D5owner12__ModuleInfoZ = addrspace(10) global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D5owner12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4user16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5owner16__moduleinfoCtorZ, ptr null }]

define zeroext i1 @_D4user7presentFZb() {
  %1 = icmp ne ptr addrspacecast (ptr addrspace(10) @status to ptr), null
  ret i1 %1
}

define internal void @_D4user16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D4user11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D4user11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D5owner16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D5owner11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D5owner11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
