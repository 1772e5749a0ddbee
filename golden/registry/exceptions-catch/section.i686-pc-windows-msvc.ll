target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$"??_R0H@8" = comdat any

$"_CT??_R0H@84" = comdat any

$_CTA1H = comdat any

$_TI1H = comdat any

$_D3app12__ModuleInfoZ = comdat any

@"??_7type_info@@6B@" = external global ptr
@"??_R0H@8" = linkonce_odr global { ptr, ptr, [3 x i8] } { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@"_CT??_R0H@84" = linkonce_odr constant { i32, ptr, i32, i32, i32, i32, i32 } { i32 1, ptr @"??_R0H@8", i32 0, i32 -1, i32 0, i32 4, i32 0 }, comdat
@_CTA1H = linkonce_odr constant { i32, ptr } { i32 1, ptr @"_CT??_R0H@84" }, comdat
@_TI1H = linkonce_odr constant { i32, i32, i32, ptr } { i32 0, i32 0, i32 0, ptr @_CTA1H }, comdat
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc void @"\01__D3app4failFZv"() {
  %thrown = alloca i32, align 4
  store i32 7, ptr %thrown, align 4
  call x86_stdcallcc void @_CxxThrowException(ptr %thrown, ptr @_TI1H) #0
  unreachable
}

define x86_stdcallcc i32 @"\01__D3app7attemptFZi"() personality ptr @__CxxFrameHandler3 {
  %result = alloca i32, align 4
  %code = alloca i32, align 4
  invoke x86_stdcallcc void @"\01__D3app4failFZv"()
          to label %returned unwind label %dispatch

returned:                                         ; preds = %0
  store i32 0, ptr %result, align 4
  %1 = load i32, ptr %result, align 4
  ret i32 %1

dispatch:                                         ; preds = %0
  %2 = catchswitch within none [label %catch, label %catch1] unwind to caller

catch:                                            ; preds = %dispatch
  %3 = catchpad within %2 [ptr @"??_R0H@8", i32 0, ptr %code]
  %4 = load i32, ptr %code, align 4
  store i32 %4, ptr %result, align 4
  catchret from %3 to label %caught

caught:                                           ; preds = %catch
  %5 = load i32, ptr %result, align 4
  ret i32 %5

catch1:                                           ; preds = %dispatch
  %6 = catchpad within %2 [ptr null, i32 64, ptr null]
  call x86_stdcallcc void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %6) ]
  unreachable
}

declare x86_stdcallcc void @_CxxThrowException(ptr, ptr)

declare i32 @__CxxFrameHandler3(...)

attributes #0 = { noreturn }
