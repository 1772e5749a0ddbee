target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483132, i32 0, ptr addrspace(1) @_D3app3allFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @plain(i8 signext %0, i32 %1, i1 zeroext %2) addrspace(1) {
  ret void
}

define fastcc void @quick() addrspace(1) {
  ret void
}

define void @system(i32 %0) addrspace(1) {
  ret void
}

define void @registers(i32 %0, i32 %1, i32 %2) addrspace(1) {
  ret void
}

define void @_D3app3allFZv() addrspace(1) {
  call addrspace(1) void @plain(i8 signext -1, i32 2, i1 zeroext true)
  call fastcc addrspace(1) void @quick()
  call addrspace(1) void @system(i32 1)
  call addrspace(1) void @registers(i32 1, i32 2, i32 3)
  ret void
}
