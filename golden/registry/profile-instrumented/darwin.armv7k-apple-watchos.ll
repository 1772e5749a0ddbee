target datalayout = "e-m:o-p:32:32-Fi8-i64:64-a:0:32-n32-S128"
target triple = "armv7k-apple-watchos"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@__llvm_profile_runtime = external hidden global i32
@__profc__D3app4signFiZi = private global [3 x i64] zeroinitializer, section "__DATA,__llvm_prf_cnts", align 8
@__profd__D3app4signFiZi = private global { i64, i64, i32, i32, ptr, ptr, i32, [3 x i16], i32 } { i64 -1457935687495592881, i64 449809127287342536, i32 sub (i32 ptrtoint (ptr @__profc__D3app4signFiZi to i32), i32 ptrtoint (ptr @__profd__D3app4signFiZi to i32)), i32 0, ptr null, ptr null, i32 3, [3 x i16] zeroinitializer, i32 0 }, section "__DATA,__llvm_prf_data,regular,live_support", align 8
@__llvm_prf_nm = private constant [17 x i8] c"\0F\00_D3app4signFiZi", section "__DATA,__llvm_prf_names", align 1
@llvm.compiler.used = appending global [2 x ptr] [ptr @__llvm_profile_runtime_user, ptr @__profd__D3app4signFiZi], section "llvm.metadata"
@llvm.used = appending global [4 x ptr] [ptr @_D3app11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor, ptr @__llvm_prf_nm], section "llvm.metadata"
@__llvm_profile_filename = weak hidden constant [12 x i8] c"app.profraw\00"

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

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr, ptr }, align 4
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @"\01section$start$__DATA$.minfo", ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @"\01section$end$__DATA$.minfo", ptr %5, align 4
  %6 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  store ptr @ldc.get_tls_anchor, ptr %6, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)

; Function Attrs: noinline
define linkonce_odr hidden i32 @__llvm_profile_runtime_user() #0 !prof !0 {
  %1 = load i32, ptr @__llvm_profile_runtime, align 4
  ret i32 %1
}

attributes #0 = { noinline }

!0 = !{!"function_entry_count", i64 0}
