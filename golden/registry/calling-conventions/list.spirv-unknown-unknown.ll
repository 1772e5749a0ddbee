target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D3app12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @_D3app3allFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@llvm.global_ctors = appending addrspace(10) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) {
  ret void
}

define fastcc void @quick() {
  ret void
}

define void @system(i32 %0) {
  ret void
}

define void @registers(i32 %0, i32 %1, i32 %2) {
  ret void
}

define void @_D3app3allFZv() {
  call void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc void @quick()
  call void @system(i32 1)
  call void @registers(i32 1, i32 2, i32 3)
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
