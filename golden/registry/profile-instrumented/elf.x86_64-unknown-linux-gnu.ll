target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

$__profc__D3app4signFiZi = comdat nodeduplicate

$__llvm_profile_filename = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@__profc__D3app4signFiZi = private global [3 x i64] zeroinitializer, section "__llvm_prf_cnts", comdat, align 8
@__profd__D3app4signFiZi = private global { i64, i64, i64, i64, ptr, ptr, i32, [3 x i16], i32 } { i64 -1457935687495592881, i64 449809127287342536, i64 sub (i64 ptrtoint (ptr @__profc__D3app4signFiZi to i64), i64 ptrtoint (ptr @__profd__D3app4signFiZi to i64)), i64 0, ptr null, ptr null, i32 3, [3 x i16] zeroinitializer, i32 0 }, section "__llvm_prf_data", comdat($__profc__D3app4signFiZi), align 8
@__llvm_prf_nm = private constant [17 x i8] c"\0F\00_D3app4signFiZi", section "__llvm_prf_names", align 1
@llvm.compiler.used = appending global [1 x ptr] [ptr @__profd__D3app4signFiZi], section "llvm.metadata"
@llvm.used = appending global [2 x ptr] [ptr @_D3app11__moduleRefZ, ptr @__llvm_prf_nm], section "llvm.metadata"
@__llvm_profile_filename = hidden constant [12 x i8] c"app.profraw\00", comdat

define i32 @_D3app4signFiZi(i32 %0) {
  %n = alloca i32, align 4
  %pgocount = load i64, ptr @__profc__D3app4signFiZi, align 8
  %2 = add i64 %pgocount, 1
  store i64 %2, ptr @__profc__D3app4signFiZi, align 8
  store i32 %0, ptr %n, align 4
  %3 = load i32, ptr %n, align 4
  %4 = icmp slt i32 %3, 0
  %pgocount1 = load i64, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 1), align 8
  %5 = add i64 %pgocount1, 1
  store i64 %5, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 1), align 8
  br i1 %4, label %then, label %endif

then:                                             ; preds = %1
  %pgocount2 = load i64, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 2), align 8
  %6 = add i64 %pgocount2, 1
  store i64 %6, ptr getelementptr inbounds ([3 x i64], ptr @__profc__D3app4signFiZi, i32 0, i32 2), align 8
  ret i32 -1

endif:                                            ; preds = %1
  ret i32 1
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i64 1, ptr %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 8
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
