target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D6logger8settings8capacitys = global i16 0
@_D6logger8settings6levelsG2Pv = constant [2 x ptr] [ptr @.str, ptr @.str.1]
@_D6logger4ring5slotsG4Pv = internal global [4 x ptr] zeroinitializer
@_D6logger4ring4nexts = global i16 0
@.str = private unnamed_addr constant [5 x i8] c"info\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"error\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"test\00", align 1
@_D6logger8settings12__ModuleInfoZ = global { i32, i32, ptr, [16 x i8] } { i32 -2147483616, i32 0, ptr @_D6logger8settings4readFZv, [16 x i8] c"logger.settings\00" }
@_D6logger8settings11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger8settings12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str.3 = private unnamed_addr constant [17 x i8] c"logger.ring.Sink\00", align 1
@_D6logger4ring4Sink11__InterfaceZ = global { i16, ptr } { i16 16, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [21 x i8] c"logger.ring.RingSink\00", align 1
@_D6logger4ring8RingSink7__ClassZ = global { i16, ptr } { i16 20, ptr @.str.4 }
@_D6logger4ring12__ModuleInfoZ = global { i32, i32, ptr, ptr, i16, [1 x ptr], i16, [1 x ptr], [12 x i8] } { i32 -2147480000, i32 0, ptr @_D6logger4ring5clearFZv, ptr @_D6logger4ring9keepsTextFZv, i16 1, [1 x ptr] [ptr @_D6logger8settings12__ModuleInfoZ], i16 1, [1 x ptr] [ptr @_D6logger4ring8RingSink7__ClassZ], [12 x i8] c"logger.ring\00" }
@_D6logger4ring11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger4ring12__ModuleInfoZ }
@_D6logger3app12__ModuleInfoZ = global { i32, i32, ptr, i16, [2 x ptr], [11 x i8] } { i32 -2147482592, i32 0, ptr @_D6logger3app5greetFZv, i16 2, [2 x ptr] [ptr @_D6logger4ring12__ModuleInfoZ, ptr @_D6logger8settings12__ModuleInfoZ], [11 x i8] c"logger.app\00" }
@_D6logger3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger3app12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D6logger8settings16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6logger4ring16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6logger3app16__moduleinfoCtorZ, ptr null }]

define void @_D6logger8settings4readFZv() {
  store i16 4, ptr @_D6logger8settings8capacitys, align 2
  ret void
}

define void @_D6logger4ring3putFPvZv(ptr %0) {
  %text = alloca ptr, align 2
  store ptr %0, ptr %text, align 2
  %2 = load ptr, ptr %text, align 2
  %3 = load i16, ptr @_D6logger4ring4nexts, align 2
  %4 = getelementptr ptr, ptr @_D6logger4ring5slotsG4Pv, i16 %3
  store ptr %2, ptr %4, align 2
  %5 = load i16, ptr @_D6logger4ring4nexts, align 2
  %6 = add i16 %5, 1
  %7 = load i16, ptr @_D6logger8settings8capacitys, align 2
  %8 = sub i16 %7, 1
  %9 = and i16 %6, %8
  store i16 %9, ptr @_D6logger4ring4nexts, align 2
  ret void
}

define void @_D6logger4ring5clearFZv() {
  store i16 0, ptr @_D6logger4ring4nexts, align 2
  ret void
}

define void @_D6logger4ring9keepsTextFZv() {
  call void @_D6logger4ring3putFPvZv(ptr @.str.2)
  ret void
}

define void @_D6logger3app5greetFZv() {
  %1 = load ptr, ptr @_D6logger8settings6levelsG2Pv, align 2
  call void @_D6logger4ring3putFPvZv(ptr %1)
  ret void
}

define internal void @_D6logger8settings16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D6logger8settings11__moduleRefZ, align 2
  store ptr @_D6logger8settings11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D6logger4ring16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D6logger4ring11__moduleRefZ, align 2
  store ptr @_D6logger4ring11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}

define internal void @_D6logger3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D6logger3app11__moduleRefZ, align 2
  store ptr @_D6logger3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
