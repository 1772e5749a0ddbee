target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "armv7s-apple-ios"

@_ZTIi = external global ptr
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D3app11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define void @_D3app4failFZv() {
  %1 = call ptr @__cxa_allocate_exception(i32 4) #1
  store i32 7, ptr %1, align 4
  call void @__cxa_throw(ptr %1, ptr @_ZTIi, ptr null) #2
  unreachable
}

define i32 @_D3app7attemptFZi() personality ptr @__gxx_personality_sj0 {
  %exception = alloca { ptr, i32 }, align 4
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
  %7 = load ptr, ptr %6, align 4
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
  %13 = load ptr, ptr %12, align 4
  %14 = call ptr @__cxa_begin_catch(ptr %13) #1
  invoke void @__cxa_rethrow() #2
          to label %returned4 unwind label %landing3

returned4:                                        ; preds = %catch1
  unreachable

endcatch2:                                        ; preds = %landing3
  call void @__cxa_end_catch() #1
  %15 = load { ptr, i32 }, ptr %exception, align 4
  resume { ptr, i32 } %15

landing:                                          ; preds = %0
  %16 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr null
  store { ptr, i32 } %16, ptr %exception, align 4
  br label %dispatch

landing3:                                         ; preds = %catch1
  %17 = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %17, ptr %exception, align 4
  br label %endcatch2
}

declare ptr @__cxa_allocate_exception(i32)

declare void @__cxa_throw(ptr, ptr, ptr)

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #0

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

declare void @__cxa_rethrow()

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

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }
attributes #2 = { noreturn }
