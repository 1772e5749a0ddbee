target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spir-unknown-unknown"

@_D1a1bQe12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [6 x i8] } { i32 -2147483640, i32 0, ptr @_D1a1bQe6__ctorZ, [6 x i8] c"a.b.a\00" }
@_D1a1bQe11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D1a1bQe12__ModuleInfoZ to ptr), section "__minfo"
@_D1cQcQe12__ModuleInfoZ = addrspace(1) global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"c.c.c\00" }
@_D1cQcQe11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D1cQcQe12__ModuleInfoZ to ptr), section "__minfo"
@.str = private unnamed_addr addrspace(1) constant [20 x i8] c"foo.bar.foo.bar.foo\00", align 1
@_D3foo3barQiQgQm7__ClassZ = addrspace(1) global { i64, ptr } { i64 19, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }
@_D3foo3barQiQg12__ModuleInfoZ = addrspace(1) global { i32, i32, i64, [1 x ptr], [16 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3foo3barQiQgQm7__ClassZ to ptr)], [16 x i8] c"foo.bar.foo.bar\00" }
@_D3foo3barQiQg11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3foo3barQiQg12__ModuleInfoZ to ptr), section "__minfo"
@_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = addrspace(1) global { i32, i32, [50 x i8] } { i32 -2147483644, i32 0, [50 x i8] c"abcdefghijklmnopqrstuvwx.abcdefghijklmnopqrstuvwx\00" }
@_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ to ptr), section "__minfo"
@_D1x12__ModuleInfo1y12__ModuleInfoZ = addrspace(1) global { i32, i32, [17 x i8] } { i32 -2147483644, i32 0, [17 x i8] c"x.__ModuleInfo.y\00" }
@_D1x12__ModuleInfo1y11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D1x12__ModuleInfo1y12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [5 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D1a1bQe11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D1cQcQe11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D3foo3barQiQg11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D1x12__ModuleInfo1y11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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
  %1 = alloca { i64, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i64 1, ptr %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr %5, align 8
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
