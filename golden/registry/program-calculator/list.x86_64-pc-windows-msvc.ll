target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D4calc7machine12__ModuleInfoZ = comdat any

$_D4calc3app12__ModuleInfoZ = comdat any

@_D4calc7machine5stackG4s = internal global [4 x i16] zeroinitializer
@_D4calc7machine5depthl = internal global i64 0
@_D4calc3app4codeG4g = constant [4 x i8] c"34+\00"
@_d_cover_valid = internal constant [16 x i64] [i64 4912, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data = internal global [16 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [18 x i64] [i64 1776, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data.2 = internal global [18 x i32] zeroinitializer
@.str = private unnamed_addr constant [15 x i8] c"calc/machine.d\00", align 1
@_D4calc7machine12__ModuleInfoZ = global { i32, i32, ptr, ptr, [13 x i8] } { i32 -2147483384, i32 0, ptr @"\01_D4calc7machine5resetFZv", ptr @"\01_D4calc7machine12_coverageanalysisCtor1FZv", [13 x i8] c"calc.machine\00" }, comdat
@_D4calc7machine11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4calc7machine12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@.str.3 = private unnamed_addr constant [11 x i8] c"calc/app.d\00", align 1
@_D4calc3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, i64, [1 x ptr], [9 x i8] } { i32 -2147481856, i32 0, ptr @"\01_D4calc3app12_coverageanalysisCtor1FZv", ptr @"\01_D4calc3app6addsUpFZv", i64 1, [1 x ptr] [ptr @_D4calc7machine12__ModuleInfoZ], [9 x i8] c"calc.app\00" }, comdat
@_D4calc3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D4calc3app12__ModuleInfoZ }
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D4calc7machine16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D4calc3app16__moduleinfoCtorZ", ptr null }]

define x86_vectorcallcc void @"\01_D4calc7machine4pushFsZv"(i16 signext %0) {
  %value = alloca i16, align 2
  store i16 %0, ptr %value, align 2
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 4), i32 1 monotonic, align 4
  %3 = load i16, ptr %value, align 2
  %4 = load i64, ptr @_D4calc7machine5depthl, align 8
  %5 = getelementptr i16, ptr @_D4calc7machine5stackG4s, i64 %4
  store i16 %3, ptr %5, align 2
  %6 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 5), i32 1 monotonic, align 4
  %7 = load i64, ptr @_D4calc7machine5depthl, align 8
  %8 = add i64 %7, 1
  store i64 %8, ptr @_D4calc7machine5depthl, align 8
  ret void
}

define x86_vectorcallcc signext i16 @"\01_D4calc7machine3popFZs"() {
  %1 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 8), i32 1 monotonic, align 4
  %2 = load i64, ptr @_D4calc7machine5depthl, align 8
  %3 = sub i64 %2, 1
  store i64 %3, ptr @_D4calc7machine5depthl, align 8
  %4 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 9), i32 1 monotonic, align 4
  %5 = load i64, ptr @_D4calc7machine5depthl, align 8
  %6 = getelementptr i16, ptr @_D4calc7machine5stackG4s, i64 %5
  %7 = load i16, ptr %6, align 2
  ret i16 %7
}

define x86_vectorcallcc void @"\01_D4calc7machine5resetFZv"() {
  %1 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 12), i32 1 monotonic, align 4
  store i64 0, ptr @_D4calc7machine5depthl, align 8
  ret void
}

define x86_vectorcallcc void @"\01_D4calc3app6addsUpFZv"() {
  %at = alloca ptr, align 8
  %1 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 4), i32 1 monotonic, align 4
  store ptr @_D4calc3app4codeG4g, ptr %at, align 8
  br label %while

while:                                            ; preds = %endif, %0
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 5), i32 1 monotonic, align 4
  %3 = load ptr, ptr %at, align 8
  %4 = load i8, ptr %3, align 1
  %5 = icmp ne i8 %4, 0
  br i1 %5, label %do, label %endwhile

do:                                               ; preds = %while
  %6 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 6), i32 1 monotonic, align 4
  %7 = load ptr, ptr %at, align 8
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 43
  br i1 %9, label %then, label %else

then:                                             ; preds = %do
  %10 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 7), i32 1 monotonic, align 4
  %11 = call x86_vectorcallcc signext i16 @"\01_D4calc7machine3popFZs"()
  %12 = call x86_vectorcallcc signext i16 @"\01_D4calc7machine3popFZs"()
  %13 = add i16 %11, %12
  call x86_vectorcallcc void @"\01_D4calc7machine4pushFsZv"(i16 signext %13)
  br label %endif

else:                                             ; preds = %do
  %14 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 9), i32 1 monotonic, align 4
  %15 = load ptr, ptr %at, align 8
  %16 = load i8, ptr %15, align 1
  %17 = sub i8 %16, 48
  %18 = sext i8 %17 to i16
  call x86_vectorcallcc void @"\01_D4calc7machine4pushFsZv"(i16 signext %18)
  br label %endif

endif:                                            ; preds = %else, %then
  %19 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data.2, i32 10), i32 1 monotonic, align 4
  %20 = load ptr, ptr %at, align 8
  %21 = getelementptr i8, ptr %20, i64 1
  store ptr %21, ptr %at, align 8
  br label %while

endwhile:                                         ; preds = %while
  ret void
}

; Function Attrs: uwtable
define internal x86_vectorcallcc void @"\01_D4calc7machine12_coverageanalysisCtor1FZv"() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 14, ptr @.str }, { i64, ptr } { i64 16, ptr @_d_cover_valid }, { i64, ptr } { i64 16, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

define internal void @"\01_D4calc7machine16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4calc7machine11__moduleRefZ, align 8
  store ptr @_D4calc7machine11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

; Function Attrs: uwtable
define internal x86_vectorcallcc void @"\01_D4calc3app12_coverageanalysisCtor1FZv"() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 10, ptr @.str.3 }, { i64, ptr } { i64 18, ptr @_d_cover_valid.1 }, { i64, ptr } { i64 18, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}

define internal void @"\01_D4calc3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D4calc3app11__moduleRefZ, align 8
  store ptr @_D4calc3app11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

attributes #0 = { uwtable }
