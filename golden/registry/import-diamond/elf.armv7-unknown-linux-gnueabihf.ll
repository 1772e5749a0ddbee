target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D5right12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = global { i32, i32, ptr, i32, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i32 1, [1 x ptr] [ptr @_D4root12__ModuleInfoZ], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = global { i32, i32, ptr, i32, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i32 2, [2 x ptr] [ptr @_D5right12__ModuleInfoZ, ptr @_D4left12__ModuleInfoZ], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3top12__ModuleInfoZ, section "__minfo"
@_D4root12__ModuleInfoZ = global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = linkonce_odr hidden global ptr @_D4left12__ModuleInfoZ, section "__minfo"
@_D5right11__moduleRefZ = linkonce_odr hidden global ptr @_D5right12__ModuleInfoZ, section "__minfo"
@_D4root11__moduleRefZ = linkonce_odr hidden global ptr @_D4root12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [4 x ptr] [ptr @_D3top11__moduleRefZ, ptr @_D4left11__moduleRefZ, ptr @_D5right11__moduleRefZ, ptr @_D4root11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 4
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
