target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D5right12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, i64, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D4root12__ModuleInfoZ to ptr)], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, i64, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D4root12__ModuleInfoZ to ptr)], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, i64, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i64 2, [2 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D5right12__ModuleInfoZ to ptr), ptr addrspacecast (ptr addrspace(10) @_D4left12__ModuleInfoZ to ptr)], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3top12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@_D4root12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D4left12__ModuleInfoZ to ptr) }
@_D5right11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D5right12__ModuleInfoZ to ptr) }
@_D4root11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D4root12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [4 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3top16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4left16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D5right16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4root16__moduleinfoCtorZ, ptr null }]

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}

define internal void @_D3top16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3top11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3top11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D4left16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D4left11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D4left11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D5right16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D5right11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D5right11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D4root16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D4root11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D4root11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
