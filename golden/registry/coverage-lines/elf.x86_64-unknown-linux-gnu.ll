target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_d_cover_valid = internal constant [12 x i64] [i64 124, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data = internal global [12 x i32] zeroinitializer
@.str = private unnamed_addr constant [12 x i8] c"app/count.d\00", align 1
@_D3app5count12__ModuleInfoZ = global { i32, i32, ptr, ptr, [10 x i8] } { i32 -2147483360, i32 0, ptr @_D3app5count3runFZv, ptr @_D3app5count12_coverageanalysisCtor1FZv, [10 x i8] c"app.count\00" }
@_D3app5count11__moduleRefZ = linkonce_odr hidden global ptr @_D3app5count12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app5count11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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

; Function Attrs: uwtable
define internal void @_D3app5count12_coverageanalysisCtor1FZv() #0 {
  call void @_d_cover_register2({ i64, ptr } { i64 11, ptr @.str }, { i64, ptr } { i64 12, ptr @_d_cover_valid }, { i64, ptr } { i64 12, ptr @_d_cover_data }, i8 zeroext 50)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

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

attributes #0 = { uwtable }
