target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define x86_vectorcallcc void @"\01_D3app4workFZv"() {
  ret void
}

define x86_vectorcallcc i32 @"\01_D3app6decideFZi"() {
  ret i32 1
}

define x86_vectorcallcc void @"\01_D3app7guardedFZv"() personality ptr @__C_specific_handler {
  %exit = alloca i32, align 4
  invoke x86_vectorcallcc void @"\01_D3app4workFZv"() #0
          to label %returned unwind label %dispatch

returned:                                         ; preds = %0
  br label %endtry

dispatch:                                         ; preds = %0
  %1 = catchswitch within none [label %catch] unwind label %cleanup

catch:                                            ; preds = %dispatch
  %2 = catchpad within %1 [ptr @"\01_D3app6decideFZi"]
  catchret from %2 to label %caught

caught:                                           ; preds = %catch
  br label %endtry

endtry:                                           ; preds = %caught, %returned
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %dispatch
  %3 = cleanuppad within none []
  call x86_vectorcallcc void @"\01_D3app4workFZv"() [ "funclet"(token %3) ]
  cleanupret from %3 unwind to caller

finally:                                          ; preds = %endtry
  call x86_vectorcallcc void @"\01_D3app4workFZv"()
  br label %endfinally

endfinally:                                       ; preds = %finally
  invoke x86_vectorcallcc void @"\01_D3app4workFZv"() #0
          to label %returned3 unwind label %dispatch2

returned3:                                        ; preds = %endfinally
  br label %endtry4

dispatch2:                                        ; preds = %endfinally
  %4 = catchswitch within none [label %catch1] unwind to caller

catch1:                                           ; preds = %dispatch2
  %5 = catchpad within %4 [ptr null]
  catchret from %5 to label %caught5

caught5:                                          ; preds = %catch1
  br label %endtry4

endtry4:                                          ; preds = %caught5, %returned3
  ret void
}

declare i32 @__C_specific_handler(...)

attributes #0 = { noinline }
