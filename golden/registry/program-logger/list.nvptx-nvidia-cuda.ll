target datalayout = "e-p:32:32-p6:32:32-p7:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
target triple = "nvptx-nvidia-cuda"

@_D6logger8settings8capacityi = global i32 0
@_D6logger8settings6levelsG2Pv = constant [2 x ptr] [ptr @.str, ptr @.str1]
@_D6logger4ring5slotsG4Pv = internal global [4 x ptr] zeroinitializer
@_D6logger4ring4nexti = global i32 0
@.str = private unnamed_addr constant [5 x i8] c"info\00", align 1
@.str1 = private unnamed_addr constant [6 x i8] c"error\00", align 1
@.str2 = private unnamed_addr constant [5 x i8] c"test\00", align 1
@_D6logger8settings12__ModuleInfoZ = global { i32, i32, ptr, [16 x i8] } { i32 -2147483616, i32 0, ptr @_D6logger8settings4readFZv, [16 x i8] c"logger.settings\00" }
@_D6logger8settings11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger8settings12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str3 = private unnamed_addr constant [17 x i8] c"logger.ring.Sink\00", align 1
@_D6logger4ring4Sink11__InterfaceZ = global { i32, ptr } { i32 16, ptr @.str3 }
@.str4 = private unnamed_addr constant [21 x i8] c"logger.ring.RingSink\00", align 1
@_D6logger4ring8RingSink7__ClassZ = global { i32, ptr } { i32 20, ptr @.str4 }
@_D6logger4ring12__ModuleInfoZ = global { i32, i32, ptr, ptr, i32, [1 x ptr], i32, [1 x ptr], [12 x i8] } { i32 -2147480000, i32 0, ptr @_D6logger4ring5clearFZv, ptr @_D6logger4ring9keepsTextFZv, i32 1, [1 x ptr] [ptr @_D6logger8settings12__ModuleInfoZ], i32 1, [1 x ptr] [ptr @_D6logger4ring8RingSink7__ClassZ], [12 x i8] c"logger.ring\00" }
@_D6logger4ring11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger4ring12__ModuleInfoZ }
@_D6logger3app12__ModuleInfoZ = global { i32, i32, ptr, i32, [2 x ptr], [11 x i8] } { i32 -2147482592, i32 0, ptr @_D6logger3app5greetFZv, i32 2, [2 x ptr] [ptr @_D6logger4ring12__ModuleInfoZ, ptr @_D6logger8settings12__ModuleInfoZ], [11 x i8] c"logger.app\00" }
@_D6logger3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6logger3app12__ModuleInfoZ }
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D6logger8settings16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6logger4ring16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D6logger3app16__moduleinfoCtorZ, ptr null }]

define void @_D6logger8settings4readFZv() {
  store i32 4, ptr @_D6logger8settings8capacityi, align 4
  ret void
}

define void @_D6logger4ring3putFPvZv(ptr %0) {
  %text = alloca ptr, align 4
  store ptr %0, ptr %text, align 4
  %2 = load ptr, ptr %text, align 4
  %3 = load i32, ptr @_D6logger4ring4nexti, align 4
  %4 = getelementptr ptr, ptr @_D6logger4ring5slotsG4Pv, i32 %3
  store ptr %2, ptr %4, align 4
  %5 = load i32, ptr @_D6logger4ring4nexti, align 4
  %6 = add i32 %5, 1
  %7 = load i32, ptr @_D6logger8settings8capacityi, align 4
  %8 = sub i32 %7, 1
  %9 = and i32 %6, %8
  store i32 %9, ptr @_D6logger4ring4nexti, align 4
  ret void
}

define void @_D6logger4ring5clearFZv() {
  store i32 0, ptr @_D6logger4ring4nexti, align 4
  ret void
}

define void @_D6logger4ring9keepsTextFZv() {
  call void @_D6logger4ring3putFPvZv(ptr @.str2)
  ret void
}

define void @_D6logger3app5greetFZv() {
  %1 = load ptr, ptr @_D6logger8settings6levelsG2Pv, align 4
  call void @_D6logger4ring3putFPvZv(ptr %1)
  ret void
}

define internal void @_D6logger8settings16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6logger8settings11__moduleRefZ, align 4
  store ptr @_D6logger8settings11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

define internal void @_D6logger4ring16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6logger4ring11__moduleRefZ, align 4
  store ptr @_D6logger4ring11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

define internal void @_D6logger3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D6logger3app11__moduleRefZ, align 4
  store ptr @_D6logger3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
