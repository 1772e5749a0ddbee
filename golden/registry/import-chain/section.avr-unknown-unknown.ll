target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app6middle12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [11 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D3app6bottom12__ModuleInfoZ], [11 x i8] c"app.middle\00" }
@_D3app3top12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), ptr addrspace(1), i16, [1 x ptr], [8 x i8] } { i32 -2147482528, i32 0, ptr addrspace(1) @_D3app3top5setUpFZv, ptr addrspace(1) @_D3app3top8tearDownFZv, i16 1, [1 x ptr] [ptr @_D3app6middle12__ModuleInfoZ], [8 x i8] c"app.top\00" }
@_D3app3top11__moduleRefZ = linkonce_odr hidden global ptr @_D3app3top12__ModuleInfoZ, section "__minfo"
@_D3app6bottom12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), ptr addrspace(1), [11 x i8] } { i32 -2147483552, i32 0, ptr addrspace(1) @_D3app6bottom5setUpFZv, ptr addrspace(1) @_D3app6bottom8tearDownFZv, [11 x i8] c"app.bottom\00" }
@_D3app6middle11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6middle12__ModuleInfoZ, section "__minfo"
@_D3app6bottom11__moduleRefZ = linkonce_odr hidden global ptr @_D3app6bottom12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [3 x ptr] [ptr @_D3app3top11__moduleRefZ, ptr @_D3app6middle11__moduleRefZ, ptr @_D3app6bottom11__moduleRefZ], section "llvm.metadata"

define void @_D3app3top5setUpFZv() addrspace(1) {
  ret void
}

define void @_D3app3top8tearDownFZv() addrspace(1) {
  ret void
}

define void @_D3app6bottom5setUpFZv() addrspace(1) {
  ret void
}

define void @_D3app6bottom8tearDownFZv() addrspace(1) {
  ret void
}
