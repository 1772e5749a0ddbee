target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_d_cover_valid = internal constant [1 x i16] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i16] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4ping12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str.3 = private unnamed_addr constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }
@_D4pong11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4pong12__ModuleInfoZ }
@_D3app6__main12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }
@_D3app6__main11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app6__main12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4pong16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6__main16__moduleinfoCtorZ, ptr null }]

define internal void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i16, ptr } { i16 6, ptr @.str }, { i16, ptr } { i16 1, ptr @_d_cover_valid }, { i16, ptr } { i16 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i16, ptr }, { i16, ptr }, { i16, ptr }, i8 zeroext)

define internal void @_D4ping16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D4ping11__moduleRefZ, align 2
  store ptr @_D4ping11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i16, ptr } { i16 6, ptr @.str.3 }, { i16, ptr } { i16 1, ptr @_d_cover_valid.1 }, { i16, ptr } { i16 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D4pong11__moduleRefZ, align 2
  store ptr @_D4pong11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D3app6__main16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app6__main11__moduleRefZ, align 2
  store ptr @_D3app6__main11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
