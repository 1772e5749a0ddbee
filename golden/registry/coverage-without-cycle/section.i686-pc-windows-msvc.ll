target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D4ping12__ModuleInfoZ = comdat any

$_D4pong12__ModuleInfoZ = comdat any

$_D3app6__main12__ModuleInfoZ = comdat any

@_d_cover_valid = internal constant [1 x i32] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i32] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @"\01__D4ping12_coverageanalysisCtor1FZv", [5 x i8] c"ping\00" }, comdat
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section ".minfo"
@.str.3 = private unnamed_addr constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @"\01__D4pong12_coverageanalysisCtor1FZv", [5 x i8] c"pong\00" }, comdat
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section ".minfo"
@_D3app6__main12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }, comdat
@_D3app6__main11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6__main12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [3 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ, ptr @_D3app6__main11__moduleRefZ], section "llvm.metadata"

define internal x86_stdcallcc void @"\01__D4ping12_coverageanalysisCtor1FZv"() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr @.str }, { i32, ptr } { i32 1, ptr @_d_cover_valid }, { i32, ptr } { i32 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define internal x86_stdcallcc void @"\01__D4pong12_coverageanalysisCtor1FZv"() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr @.str.3 }, { i32, ptr } { i32 1, ptr @_d_cover_valid.1 }, { i32, ptr } { i32 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}
