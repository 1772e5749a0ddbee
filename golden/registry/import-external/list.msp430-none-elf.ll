target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D7library12__ModuleInfoZ = external global { i32, i32 }
@_D3app12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [4 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D7library12__ModuleInfoZ], [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app11__moduleRefZ, align 2
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
