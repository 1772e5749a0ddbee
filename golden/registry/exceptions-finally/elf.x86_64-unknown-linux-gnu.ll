target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_ZTIi = external global ptr
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3app4workFZv() {
  ret void
}

define void @_D3app7guardedFbZv(i1 zeroext %0) personality ptr @__gxx_personality_v0 {
  %early = alloca i8, align 1
  %exit = alloca i32, align 4
  %exception = alloca { ptr, i32 }, align 8
  %2 = zext i1 %0 to i8
  store i8 %2, ptr %early, align 1
  %3 = load i8, ptr %early, align 1
  %4 = icmp ne i8 %3, 0
  br i1 %4, label %then, label %endif

then:                                             ; preds = %1
  store i32 1, ptr %exit, align 4
  br label %finally

endif:                                            ; preds = %1
  invoke void @_D3app4workFZv()
          to label %returned unwind label %landing

returned:                                         ; preds = %endif
  store i32 2, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %landing
  invoke void @_D3app4workFZv()
          to label %returned2 unwind label %landing1

returned2:                                        ; preds = %cleanup
  br label %filter

finally:                                          ; preds = %returned, %then
  invoke void @_D3app4workFZv()
          to label %returned3 unwind label %landing1

returned3:                                        ; preds = %finally
  %5 = load i32, ptr %exit, align 4
  switch i32 %5, label %leave [
    i32 2, label %leave4
  ]

leave:                                            ; preds = %returned3
  ret void

leave4:                                           ; preds = %returned3
  br label %endfinally

endfinally:                                       ; preds = %leave4
  br label %endfilter

filter:                                           ; preds = %returned2, %landing1
  %6 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 1
  %7 = load i32, ptr %6, align 4
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %unexpected, label %allowed

unexpected:                                       ; preds = %filter
  %9 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %10 = load ptr, ptr %9, align 8
  call void @__cxa_call_unexpected(ptr %10) #0
  unreachable

allowed:                                          ; preds = %filter
  %11 = load { ptr, i32 }, ptr %exception, align 8
  resume { ptr, i32 } %11

endfilter:                                        ; preds = %endfinally
  ret void

landing:                                          ; preds = %endif
  %12 = landingpad { ptr, i32 }
          cleanup
          filter [1 x ptr] [ptr @_ZTIi]
  store { ptr, i32 } %12, ptr %exception, align 8
  br label %cleanup

landing1:                                         ; preds = %finally, %cleanup
  %13 = landingpad { ptr, i32 }
          filter [1 x ptr] [ptr @_ZTIi]
  store { ptr, i32 } %13, ptr %exception, align 8
  br label %filter
}

declare i32 @__gxx_personality_v0(...)

declare void @__cxa_call_unexpected(ptr)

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

attributes #0 = { noreturn }
