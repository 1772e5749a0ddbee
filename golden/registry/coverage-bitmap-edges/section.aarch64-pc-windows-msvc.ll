target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D5edges12__ModuleInfoZ = comdat any

@_d_cover_valid = internal constant [65 x i64] [i64 -9223372030412226559, i64 1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data = internal global [65 x i32] zeroinitializer
@.str = private unnamed_addr constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = global { i32, i32, ptr, ptr, [6 x i8] } { i32 -2147482876, i32 0, ptr @_D5edges12_coverageanalysisCtor1FZv, ptr @_D5edges3runFZv, [6 x i8] c"edges\00" }, comdat
@_D5edges11__moduleRefZ = linkonce_odr hidden global ptr @_D5edges12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D5edges11__moduleRefZ], section "llvm.metadata"

define void @_D5edges3runFZv() {
  %1 = atomicrmw add ptr @_d_cover_data, i32 1 monotonic, align 4
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 15), i32 1 monotonic, align 4
  %3 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 16), i32 1 monotonic, align 4
  %4 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 31), i32 1 monotonic, align 4
  %5 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 32), i32 1 monotonic, align 4
  %6 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 63), i32 1 monotonic, align 4
  %7 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 64), i32 1 monotonic, align 4
  ret void
}

define internal void @_D5edges12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 7, ptr @.str }, { i64, ptr } { i64 65, ptr @_d_cover_valid }, { i64, ptr } { i64 65, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)
