target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_d_cover_valid = internal constant [65 x i32] [i32 -2147385343, i32 -2147483647, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal global [65 x i32] zeroinitializer
@.str = private unnamed_addr constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = global { i32, i32, ptr, ptr, [6 x i8] } { i32 -2147482876, i32 0, ptr @_D5edges12_coverageanalysisCtor1FZv, ptr @_D5edges3runFZv, [6 x i8] c"edges\00" }
@_D5edges11__moduleRefZ = linkonce_odr hidden global ptr @_D5edges12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D5edges11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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
  call void @_d_cover_register2({ i32, ptr } { i32 7, ptr @.str }, { i32, ptr } { i32 65, ptr @_d_cover_valid }, { i32, ptr } { i32 65, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
