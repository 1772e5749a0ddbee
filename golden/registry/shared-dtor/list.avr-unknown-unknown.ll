target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483584, i32 0, ptr addrspace(1) @_D3app8tearDownFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app8tearDownFZv() addrspace(1) {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D3app11__moduleRefZ, align 1
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}
