target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, ptr, ptr, [4 x i8] } { i32 -2147483528, i32 0, ptr @_D3app6__ctorZ, ptr @_D3app6__dtorZ, ptr @_D3app13__shared_ctorZ, ptr @_D3app13__shared_dtorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app6start1FZv() {
  ret void
}

define void @_D3app5stop1FZv() {
  ret void
}

define void @_D3app5join1FZv() {
  ret void
}

define void @_D3app6leave1FZv() {
  ret void
}

define void @_D3app6start2FZv() {
  ret void
}

define void @_D3app5stop2FZv() {
  ret void
}

define void @_D3app5join2FZv() {
  ret void
}

define void @_D3app6leave2FZv() {
  ret void
}

define internal void @_D3app6__ctorZ() {
  call void @_D3app5join1FZv()
  call void @_D3app5join2FZv()
  ret void
}

define internal void @_D3app6__dtorZ() {
  call void @_D3app6leave2FZv()
  call void @_D3app6leave1FZv()
  ret void
}

define internal void @_D3app13__shared_ctorZ() {
  call void @_D3app6start1FZv()
  call void @_D3app6start2FZv()
  ret void
}

define internal void @_D3app13__shared_dtorZ() {
  call void @_D3app5stop2FZv()
  call void @_D3app5stop1FZv()
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}
