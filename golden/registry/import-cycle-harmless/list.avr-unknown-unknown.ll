target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D4pong12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [5 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), i16, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr addrspace(1) @_D4ping5setUpFZv, i16 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4ping12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D4pong11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4pong12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D4pong16__moduleinfoCtorZ, ptr null }]

define void @_D4ping5setUpFZv() addrspace(1) {
  ret void
}

define internal void @_D4ping16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D4ping11__moduleRefZ, align 1
  store ptr @_D4ping11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D4pong11__moduleRefZ, align 1
  store ptr @_D4pong11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}
