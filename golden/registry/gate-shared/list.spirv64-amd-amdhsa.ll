target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app5drainFZ6__gateOi = weak_odr addrspace(1) global i32 0, align 4
@_D3app5flushFZ6__gateOi = weak_odr addrspace(1) global i32 0, align 4
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), [4 x i8] } { i32 -2147483552, i32 0, ptr addrspace(4) @_D3app13__shared_ctorZ, ptr addrspace(4) @_D3app13__shared_dtorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app16__moduleinfoCtorZ, ptr null }]

define weak_odr void @_D3app4fillFZv() addrspace(4) {
  ret void
}

define weak_odr void @_D3app5drainFZv() addrspace(4) {
  %1 = load i32, ptr addrspace(1) @_D3app5drainFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr addrspace(1) @_D3app5drainFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define weak_odr void @_D3app5flushFZv() addrspace(4) {
  %1 = load i32, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define void @_D3app5setUpFZv() addrspace(4) {
  ret void
}

define internal void @_D3app13__shared_ctorZ() addrspace(4) {
  call addrspace(4) void @_D3app5setUpFZv()
  call addrspace(4) void @_D3app4fillFZv()
  %1 = load i32, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr addrspace(1) @_D3app5flushFZ6__gateOi, align 4
  %3 = load i32, ptr addrspace(1) @_D3app5drainFZ6__gateOi, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr addrspace(1) @_D3app5drainFZ6__gateOi, align 4
  ret void
}

define internal void @_D3app13__shared_dtorZ() addrspace(4) {
  call addrspace(4) void @_D3app5flushFZv()
  call addrspace(4) void @_D3app5drainFZv()
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
