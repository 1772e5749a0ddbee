target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D1a1bQe12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [6 x i8] } { i32 -2147483640, i32 0, ptr addrspace(1) @_D1a1bQe6__ctorZ, [6 x i8] c"a.b.a\00" }
@_D1a1bQe11__moduleRefZ = linkonce_odr hidden global ptr @_D1a1bQe12__ModuleInfoZ, section "__minfo"
@_D1cQcQe12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"c.c.c\00" }
@_D1cQcQe11__moduleRefZ = linkonce_odr hidden global ptr @_D1cQcQe12__ModuleInfoZ, section "__minfo"
@.str = private unnamed_addr constant [20 x i8] c"foo.bar.foo.bar.foo\00", align 1
@_D3foo3barQiQgQm7__ClassZ = global { i16, ptr } { i16 19, ptr @.str }
@_D3foo3barQiQg12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [16 x i8] } { i32 -2147481596, i32 0, i16 1, [1 x ptr] [ptr @_D3foo3barQiQgQm7__ClassZ], [16 x i8] c"foo.bar.foo.bar\00" }
@_D3foo3barQiQg11__moduleRefZ = linkonce_odr hidden global ptr @_D3foo3barQiQg12__ModuleInfoZ, section "__minfo"
@_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = global { i32, i32, [50 x i8] } { i32 -2147483644, i32 0, [50 x i8] c"abcdefghijklmnopqrstuvwx.abcdefghijklmnopqrstuvwx\00" }
@_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ = linkonce_odr hidden global ptr @_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ, section "__minfo"
@_D1x12__ModuleInfo1y12__ModuleInfoZ = global { i32, i32, [17 x i8] } { i32 -2147483644, i32 0, [17 x i8] c"x.__ModuleInfo.y\00" }
@_D1x12__ModuleInfo1y11__moduleRefZ = linkonce_odr hidden global ptr @_D1x12__ModuleInfo1y12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [5 x ptr] [ptr @_D1a1bQe11__moduleRefZ, ptr @_D1cQcQe11__moduleRefZ, ptr @_D3foo3barQiQg11__moduleRefZ, ptr @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ, ptr @_D1x12__ModuleInfo1y11__moduleRefZ], section "llvm.metadata"

define void @_D1a1bQeQeFZv() addrspace(1) {
  ret void
}

define void @_D1a1bQe1cFZv() addrspace(1) {
  ret void
}

define internal void @_D1a1bQe6__ctorZ() addrspace(1) {
  call addrspace(1) void @_D1a1bQeQeFZv()
  call addrspace(1) void @_D1a1bQe1cFZv()
  ret void
}
