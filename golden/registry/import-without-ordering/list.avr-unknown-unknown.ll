target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str = private unnamed_addr constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = global { i16, ptr } { i16 11, ptr @.str }
@_D5types12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i16 1, [1 x ptr] [ptr @_D5types5Thing7__ClassZ], [6 x i8] c"types\00" }
@_D5types11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D5types12__ModuleInfoZ }
@_D6checks12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [7 x i8] } { i32 -2147483132, i32 0, ptr addrspace(1) @_D6checks5checkFZv, [7 x i8] c"checks\00" }
@_D6checks11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6checks12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D3app16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D5types16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D6checks16__moduleinfoCtorZ, ptr null }]

define void @_D6checks5checkFZv() addrspace(1) {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D3app11__moduleRefZ, align 1
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}

define internal void @_D5types16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D5types11__moduleRefZ, align 1
  store ptr @_D5types11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}

define internal void @_D6checks16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D6checks11__moduleRefZ, align 1
  store ptr @_D6checks11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}
