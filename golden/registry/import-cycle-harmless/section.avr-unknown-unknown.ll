target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D4pong12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [5 x i8] } { i32 -2147482624, i32 0, i16 1, [1 x ptr] [ptr @_D4ping12__ModuleInfoZ], [5 x i8] c"pong\00" }
@_D4ping12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), i16, [1 x ptr], [5 x i8] } { i32 -2147482592, i32 0, ptr addrspace(1) @_D4ping5setUpFZv, i16 1, [1 x ptr] [ptr @_D4pong12__ModuleInfoZ], [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden global ptr @_D4ping12__ModuleInfoZ, section "__minfo"
@_D4pong11__moduleRefZ = linkonce_odr hidden global ptr @_D4pong12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4ping11__moduleRefZ, ptr @_D4pong11__moduleRefZ], section "llvm.metadata"

define void @_D4ping5setUpFZv() addrspace(1) {
  ret void
}
