target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64_32-apple-watchos"

@_d_cover_valid = internal constant [12 x i32] [i32 124, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal global [12 x i32] zeroinitializer
@.str = private unnamed_addr constant [12 x i8] c"app/count.d\00", align 1
@_D3app5count12__ModuleInfoZ = global { i32, i32, ptr, ptr, [10 x i8] } { i32 -2147483360, i32 0, ptr @_D3app5count3runFZv, ptr @_D3app5count12_coverageanalysisCtor1FZv, [10 x i8] c"app.count\00" }
@_D3app5count11__moduleRefZ = linkonce_odr hidden global ptr @_D3app5count12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3app5count11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D3app5count3runFZv() {
  %i = alloca i32, align 4
  %1 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 2), i32 1 monotonic, align 4
  store i32 0, ptr %i, align 4
  br label %while

while:                                            ; preds = %do, %0
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 3), i32 1 monotonic, align 4
  %3 = load i32, ptr %i, align 4
  %4 = icmp slt i32 %3, 3
  br i1 %4, label %do, label %endwhile

do:                                               ; preds = %while
  %5 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 4), i32 1 monotonic, align 4
  %6 = load i32, ptr %i, align 4
  %7 = call i32 @_D3app5count7mixedInFZi()
  %8 = add i32 %6, %7
  store i32 %8, ptr %i, align 4
  br label %while

endwhile:                                         ; preds = %while
  %9 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 5), i32 1 monotonic, align 4
  %10 = load i32, ptr %i, align 4
  %11 = icmp eq i32 %10, 9
  br i1 %11, label %then, label %endif

then:                                             ; preds = %endwhile
  %12 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 6), i32 1 monotonic, align 4
  ret void

endif:                                            ; preds = %endwhile
  ret void
}

define i32 @_D3app5count7mixedInFZi() {
  ret i32 1
}

define internal void @_D3app5count12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 11, ptr @.str }, { i32, ptr } { i32 12, ptr @_d_cover_valid }, { i32, ptr } { i32 12, ptr @_d_cover_data }, i8 zeroext 50)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr, ptr }, align 8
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
