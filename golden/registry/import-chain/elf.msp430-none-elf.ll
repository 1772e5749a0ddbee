target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

@_D3app6middle12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D3app6bottom12__ModuleInfoZ], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = global { i32, i32, ptr, ptr, i16, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr @_D3app3top5setUpFZv, ptr @_D3app3top8tearDownFZv, i16 1, [1 x ptr] [ptr @_D3app6middle12__ModuleInfoZ], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3app3top12__ModuleInfoZ, section "__minfo"
@_D3app6bottom12__ModuleInfoZ = global { i32, i32, ptr, ptr, [11 x i8] } { i32 -2147483552, i32 0, ptr @_D3app6bottom5setUpFZv, ptr @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6middle12__ModuleInfoZ, section "__minfo"
@_D3app6bottom11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6bottom12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [3 x ptr] [ptr @_D3app3top11__moduleRefZ, ptr @_D3app6middle11__moduleRefZ, ptr @_D3app6bottom11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3app3top5setUpFZv() {
  ret void
}

define void @_D3app3top8tearDownFZv() {
  ret void
}

define void @_D3app6bottom5setUpFZv() {
  ret void
}

define void @_D3app6bottom8tearDownFZv() {
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i16, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
