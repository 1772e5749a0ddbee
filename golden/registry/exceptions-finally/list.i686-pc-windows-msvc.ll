target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$"??_R0H@8" = comdat any

$_D3app12__ModuleInfoZ = comdat any

@"??_7type_info@@6B@" = external global ptr
@"??_R0H@8" = linkonce_odr global { ptr, ptr, [3 x i8] } { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01__D3app16__moduleinfoCtorZ", ptr null }]

define x86_stdcallcc void @"\01__D3app4workFZv"() {
  ret void
}

define x86_stdcallcc void @"\01__D3app7guardedFbZv"(i1 zeroext %0) personality ptr @__CxxFrameHandler3 {
  %early = alloca i8, align 1
  %exit = alloca i32, align 4
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %early, align 1
  %3 = load i8, ptr %early, align 1
  %4 = icmp ne i8 %3, 0
  br i1 %4, label %then, label %endif

then:                                             ; preds = %1
  store i32 1, ptr %exit, align 4
  br label %finally

endif:                                            ; preds = %1
  invoke x86_stdcallcc void @"\01__D3app4workFZv"()
          to label %returned unwind label %cleanup

returned:                                         ; preds = %endif
  store i32 2, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %endif
  %5 = cleanuppad within none []
  invoke x86_stdcallcc void @"\01__D3app4workFZv"() [ "funclet"(token %5) ]
          to label %returned1 unwind label %filter

returned1:                                        ; preds = %cleanup
  cleanupret from %5 unwind label %filter

finally:                                          ; preds = %returned, %then
  invoke x86_stdcallcc void @"\01__D3app4workFZv"()
          to label %returned2 unwind label %filter

returned2:                                        ; preds = %finally
  %6 = load i32, ptr %exit, align 4
  switch i32 %6, label %leave [
    i32 2, label %leave3
  ]

leave:                                            ; preds = %returned2
  ret void

leave3:                                           ; preds = %returned2
  br label %endfinally

endfinally:                                       ; preds = %leave3
  br label %endfilter

filter:                                           ; preds = %finally, %returned1, %cleanup
  %7 = catchswitch within none [label %allowed, label %unexpected] unwind to caller

allowed:                                          ; preds = %filter
  %8 = catchpad within %7 [ptr @"??_R0H@8", i32 0, ptr null]
  call x86_stdcallcc void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %8) ]
  unreachable

unexpected:                                       ; preds = %filter
  %9 = catchpad within %7 [ptr null, i32 64, ptr null]
  call void @__std_terminate() #1 [ "funclet"(token %9) ]
  unreachable

endfilter:                                        ; preds = %endfinally
  ret void
}

declare i32 @__CxxFrameHandler3(...)

declare x86_stdcallcc void @_CxxThrowException(ptr, ptr)

declare void @__std_terminate()

define internal void @"\01__D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

attributes #0 = { noreturn }
attributes #1 = { noreturn nounwind }
