target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D1a1bQe12__ModuleInfoZ = global { i32, i32, ptr, [6 x i8] } { i32 -2147483640, i32 0, ptr @_D1a1bQe6__ctorZ, [6 x i8] c"a.b.a\00" }
@_D1a1bQe11__moduleRefZ = linkonce_odr hidden global ptr @_D1a1bQe12__ModuleInfoZ, section "__minfo"
@_D1cQcQe12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"c.c.c\00" }
@_D1cQcQe11__moduleRefZ = linkonce_odr hidden global ptr @_D1cQcQe12__ModuleInfoZ, section "__minfo"
@.str = private unnamed_addr constant [20 x i8] c"foo.bar.foo.bar.foo\00", align 1
@_D3foo3barQiQgQm7__ClassZ = global { i32, ptr } { i32 19, ptr @.str }
@_D3foo3barQiQg12__ModuleInfoZ = global { i32, i32, i32, [1 x ptr], [16 x i8] } { i32 -2147481596, i32 0, i32 1, [1 x ptr] [ptr @_D3foo3barQiQgQm7__ClassZ], [16 x i8] c"foo.bar.foo.bar\00" }
@_D3foo3barQiQg11__moduleRefZ = linkonce_odr hidden global ptr @_D3foo3barQiQg12__ModuleInfoZ, section "__minfo"
@_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = global { i32, i32, [50 x i8] } { i32 -2147483644, i32 0, [50 x i8] c"abcdefghijklmnopqrstuvwx.abcdefghijklmnopqrstuvwx\00" }
@_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ = linkonce_odr hidden global ptr @_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ, section "__minfo"
@_D1x12__ModuleInfo1y12__ModuleInfoZ = global { i32, i32, [17 x i8] } { i32 -2147483644, i32 0, [17 x i8] c"x.__ModuleInfo.y\00" }
@_D1x12__ModuleInfo1y11__moduleRefZ = linkonce_odr hidden global ptr @_D1x12__ModuleInfo1y12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [5 x ptr] [ptr @_D1a1bQe11__moduleRefZ, ptr @_D1cQcQe11__moduleRefZ, ptr @_D3foo3barQiQg11__moduleRefZ, ptr @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ, ptr @_D1x12__ModuleInfo1y11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D1a1bQeQeFZv() {
  ret void
}

define void @_D1a1bQe1cFZv() {
  ret void
}

define internal void @_D1a1bQe6__ctorZ() {
  call void @_D1a1bQeQeFZv()
  call void @_D1a1bQe1cFZv()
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
