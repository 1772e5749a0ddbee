target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_ZTIi = external global ptr
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app4failFZv() {
  %1 = call ptr @__cxa_allocate_exception(i64 4) #1
  store i32 7, ptr %1, align 4
  call void @__cxa_throw(ptr %1, ptr @_ZTIi, ptr null) #2
  unreachable
}

define i32 @_D3app7attemptFZi() personality ptr @__gxx_personality_v0 {
  %exception = alloca { ptr, i32 }, align 8
  %result = alloca i32, align 4
  %code = alloca i32, align 4
  invoke void @_D3app4failFZv()
          to label %returned unwind label %landing

returned:                                         ; preds = %0
  store i32 0, ptr %result, align 4
  %1 = load i32, ptr %result, align 4
  ret i32 %1

dispatch:                                         ; preds = %landing
  %2 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 1
  %3 = load i32, ptr %2, align 4
  %4 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi)
  %5 = icmp eq i32 %3, %4
  br i1 %5, label %catch, label %unmatched

unmatched:                                        ; preds = %dispatch
  br label %catch1

catch:                                            ; preds = %dispatch
  %6 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %7 = load ptr, ptr %6, align 8
  %8 = call ptr @__cxa_begin_catch(ptr %7) #1
  %9 = load i32, ptr %8, align 4
  store i32 %9, ptr %code, align 4
  %10 = load i32, ptr %code, align 4
  store i32 %10, ptr %result, align 4
  call void @__cxa_end_catch() #1
  %11 = load i32, ptr %result, align 4
  ret i32 %11

catch1:                                           ; preds = %unmatched
  %12 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %13 = load ptr, ptr %12, align 8
  %14 = call ptr @__cxa_begin_catch(ptr %13) #1
  invoke void @__cxa_rethrow() #2
          to label %returned4 unwind label %landing3

returned4:                                        ; preds = %catch1
  unreachable

endcatch2:                                        ; preds = %landing3
  call void @__cxa_end_catch() #1
  %15 = load { ptr, i32 }, ptr %exception, align 8
  resume { ptr, i32 } %15

landing:                                          ; preds = %0
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr null
  store { ptr, i32 } %16, ptr %exception, align 8
  br label %dispatch

landing3:                                         ; preds = %catch1
  %17 = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %17, ptr %exception, align 8
  br label %endcatch2
}

declare ptr @__cxa_allocate_exception(i64)

declare void @__cxa_throw(ptr, ptr, ptr)

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #0

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

declare void @__cxa_rethrow()

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3app11__moduleRefZ, align 8
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }
attributes #2 = { noreturn }
