target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_d_cover_valid = internal constant [12 x i32] [i32 124, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal global [12 x i32] zeroinitializer
@.str = private unnamed_addr constant [12 x i8] c"app/count.d\00", align 1
@_D3app5count12__ModuleInfoZ = global { i32, i32, ptr, ptr, [10 x i8] } { i32 -2147483360, i32 0, ptr @_D3app5count3runFZv, ptr @_D3app5count12_coverageanalysisCtor1FZv, [10 x i8] c"app.count\00" }
@_D3app5count11__moduleRefZ = linkonce_odr hidden global ptr @_D3app5count12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app5count11__moduleRefZ], section "llvm.metadata"

define void @_D3app5count3runFZv() {
  %i = alloca i32, align 2
  %1 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 2), i32 1 monotonic, align 4
  store i32 0, ptr %i, align 2
  br label %while

while:                                            ; preds = %do, %0
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 3), i32 1 monotonic, align 4
  %3 = load i32, ptr %i, align 2
  %4 = icmp slt i32 %3, 3
  br i1 %4, label %do, label %endwhile

do:                                               ; preds = %while
  %5 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 4), i32 1 monotonic, align 4
  %6 = load i32, ptr %i, align 2
  %7 = call i32 @_D3app5count7mixedInFZi()
  %8 = add i32 %6, %7
  store i32 %8, ptr %i, align 2
  br label %while

endwhile:                                         ; preds = %while
  %9 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 5), i32 1 monotonic, align 4
  %10 = load i32, ptr %i, align 2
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
