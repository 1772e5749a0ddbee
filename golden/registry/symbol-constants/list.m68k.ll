target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app5limits = constant i16 300
@_D3app4portg = global i8 1
@_D3app4latei = global i32 0
@_D3app7foreigni = external constant i32
@end_of_image = external global {}
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app11__moduleRefZ, align 2
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
