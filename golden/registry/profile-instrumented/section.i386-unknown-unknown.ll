target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i386-unknown-unknown"

$__profc__D3app4signFiZi = comdat nodeduplicate

$__llvm_profile_filename = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@__llvm_profile_runtime = external hidden global i32
@__profc__D3app4signFiZi = private global [3 x i64] zeroinitializer, section "__llvm_prf_cnts", comdat, align 8
@__profd__D3app4signFiZi = private global { i64, i64, i32, i32, ptr, ptr, i32, [3 x i16], i32 } { i64 -1457935687495592881, i64 449809127287342536, i32 sub (i32 ptrtoint (ptr @__profc__D3app4signFiZi to i32), i32 ptrtoint (ptr @__profd__D3app4signFiZi to i32)), i32 0, ptr null, ptr null, i32 3, [3 x i16] zeroinitializer, i32 0 }, section "__llvm_prf_data", comdat($__profc__D3app4signFiZi), align 8
@__llvm_prf_nm = private constant [17 x i8] c"\0F\00_D3app4signFiZi", section "__llvm_prf_names", align 1
@llvm.compiler.used = appending global [2 x ptr] [ptr @__llvm_profile_runtime, ptr @__profd__D3app4signFiZi], section "llvm.metadata"
@llvm.used = appending global [2 x ptr] [ptr @_D3app11__moduleRefZ, ptr @__llvm_prf_nm], section "llvm.metadata"
@__llvm_profile_filename = hidden constant [12 x i8] c"app.profraw\00", comdat

define x86_stdcallcc i32 @_D3app4signFiZi(i32 %0) {
  %n = alloca i32, align 4
  %pgocount = load i64, ptr @__profc__D3app4signFiZi, align 4
  %2 = add i64 %pgocount, 1
  store i64 %2, ptr @__profc__D3app4signFiZi, align 4
  store i32 %0, ptr %n, align 4
  %3 = load i32, ptr %n, align 4
  %4 = icmp slt i32 %3, 0
  %pgocount1 = load i64, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 1), align 4
  %5 = add i64 %pgocount1, 1
  store i64 %5, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 1), align 4
  br i1 %4, label %then, label %endif

then:                                             ; preds = %1
  %pgocount2 = load i64, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 2), align 4
  %6 = add i64 %pgocount2, 1
  store i64 %6, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 2), align 4
  ret i32 -1

endif:                                            ; preds = %1
  ret i32 1
}
