target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-fuchsia"

$__profc__D3app4signFiZi = comdat nodeduplicate

$__llvm_profile_counter_bias = comdat any

$__llvm_profile_filename = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]
@__profc__D3app4signFiZi = private global [3 x i64] zeroinitializer, section "__llvm_prf_cnts", comdat, align 8
@__profd__D3app4signFiZi = private global { i64, i64, i64, i64, ptr, ptr, i32, [3 x i16], i32 } { i64 -1457935687495592881, i64 449809127287342536, i64 sub (i64 ptrtoint (ptr @__profc__D3app4signFiZi to i64), i64 ptrtoint (ptr @__profd__D3app4signFiZi to i64)), i64 0, ptr null, ptr null, i32 3, [3 x i16] zeroinitializer, i32 0 }, section "__llvm_prf_data", comdat($__profc__D3app4signFiZi), align 8
@__llvm_profile_counter_bias = linkonce_odr hidden global i64 0, comdat
@__llvm_prf_nm = private constant [17 x i8] c"\0F\00_D3app4signFiZi", section "__llvm_prf_names", align 1
@__llvm_profile_runtime = external hidden global i32
@llvm.compiler.used = appending global [2 x ptr] [ptr @__profd__D3app4signFiZi, ptr @__llvm_profile_runtime], section "llvm.metadata"
@llvm.used = appending global [1 x ptr] [ptr @__llvm_prf_nm], section "llvm.metadata"
@__llvm_profile_filename = hidden constant [12 x i8] c"app.profraw\00", comdat

define i32 @_D3app4signFiZi(i32 %0) {
  %profc_bias = load i64, ptr @__llvm_profile_counter_bias, align 8, !invariant.load !0
  %n = alloca i32, align 4
  %2 = add i64 ptrtoint (ptr @__profc__D3app4signFiZi to i64), %profc_bias
  %3 = inttoptr i64 %2 to ptr
  %pgocount = load i64, ptr %3, align 8
  %4 = add i64 %pgocount, 1
  store i64 %4, ptr %3, align 8
  store i32 %0, ptr %n, align 4
  %5 = load i32, ptr %n, align 4
  %6 = icmp slt i32 %5, 0
  %7 = add i64 ptrtoint (ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 1) to i64), %profc_bias
  %8 = inttoptr i64 %7 to ptr
  %pgocount1 = load i64, ptr %8, align 8
  %9 = add i64 %pgocount1, 1
  store i64 %9, ptr %8, align 8
  br i1 %6, label %then, label %endif

then:                                             ; preds = %1
  %10 = add i64 ptrtoint (ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 2) to i64), %profc_bias
  %11 = inttoptr i64 %10 to ptr
  %pgocount2 = load i64, ptr %11, align 8
  %12 = add i64 %pgocount2, 1
  store i64 %12, ptr %11, align 8
  ret i32 -1

endif:                                            ; preds = %1
  ret i32 1
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3app11__moduleRefZ, align 8
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

!0 = !{}
