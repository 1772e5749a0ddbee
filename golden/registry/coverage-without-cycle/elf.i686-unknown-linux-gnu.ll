target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_d_cover_valid = internal constant [1 x i32] zeroinitializer
@_d_cover_data = internal global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal constant [1 x i32] zeroinitializer
@_d_cover_data.2 = internal global [1 x i32] zeroinitializer
@.str = private unnamed_addr constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section "__minfo"
@.str.3 = private unnamed_addr constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section "__minfo"
@_D3app6__main12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }
@_D3app6__main11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6__main12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [3 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ, ptr @_D3app6__main11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define internal x86_stdcallcc void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr @.str }, { i32, ptr } { i32 1, ptr @_d_cover_valid }, { i32, ptr } { i32 1, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define internal x86_stdcallcc void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr @.str.3 }, { i32, ptr } { i32 1, ptr @_d_cover_valid.1 }, { i32, ptr } { i32 1, ptr @_d_cover_data.2 }, i8 zeroext 0)
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
