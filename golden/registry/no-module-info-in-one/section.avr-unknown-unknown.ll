target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483616, i32 0, ptr addrspace(1) @_D3app5setUpFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app5setUpFZv() addrspace(1) {
  ret void
}

define void @_D4bare6helperFZv() addrspace(1) {
  ret void
}
