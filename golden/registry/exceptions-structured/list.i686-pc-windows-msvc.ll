target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01__D3app16__moduleinfoCtorZ", ptr null }]

define x86_stdcallcc void @"\01__D3app4workFZv"() {
  ret void
}

define x86_stdcallcc i32 @"\01__D3app6decideFZi"() {
  ret i32 1
}

define x86_stdcallcc void @"\01__D3app7guardedFZv"() personality ptr @_except_handler3 {
  %exit = alloca i32, align 4
  invoke x86_stdcallcc void @"\01__D3app4workFZv"() #0
          to label %returned unwind label %dispatch

returned:                                         ; preds = %0
  br label %endtry

dispatch:                                         ; preds = %0
  %1 = catchswitch within none [label %catch] unwind label %cleanup

catch:                                            ; preds = %dispatch
  %2 = catchpad within %1 [ptr @"\01__D3app6decideFZi"]
  catchret from %2 to label %caught

caught:                                           ; preds = %catch
  br label %endtry

endtry:                                           ; preds = %caught, %returned
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %dispatch
  %3 = cleanuppad within none []
  call x86_stdcallcc void @"\01__D3app4workFZv"() [ "funclet"(token %3) ]
  cleanupret from %3 unwind to caller

finally:                                          ; preds = %endtry
  call x86_stdcallcc void @"\01__D3app4workFZv"()
  br label %endfinally

endfinally:                                       ; preds = %finally
  invoke x86_stdcallcc void @"\01__D3app4workFZv"() #0
          to label %returned3 unwind label %dispatch2

returned3:                                        ; preds = %endfinally
  br label %endtry4

dispatch2:                                        ; preds = %endfinally
  %4 = catchswitch within none [label %catch1] unwind to caller

catch1:                                           ; preds = %dispatch2
  %5 = catchpad within %4 [ptr @irgate.catch_all]
  catchret from %5 to label %caught5

caught5:                                          ; preds = %catch1
  br label %endtry4

endtry4:                                          ; preds = %caught5, %returned3
  ret void
}

declare i32 @_except_handler3(...)

define internal i32 @irgate.catch_all() {
  ret i32 1
}

define internal void @"\01__D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

attributes #0 = { noinline }
