target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3one12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483132, i32 0, ptr addrspace(1) @_D3one4onlyFZv, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = linkonce_odr hidden global ptr @_D3one12__ModuleInfoZ, section "__minfo"
@_D3two12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483132, i32 0, ptr addrspace(1) @_D3two10__unittestZ, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = linkonce_odr hidden global ptr @_D3two12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D3one11__moduleRefZ, ptr @_D3two11__moduleRefZ], section "llvm.metadata"

define void @_D3one4onlyFZv() addrspace(1) {
  ret void
}

define void @_D3two5firstFZv() addrspace(1) {
  ret void
}

define void @_D3two6secondFZv() addrspace(1) {
  ret void
}

define internal void @_D3two10__unittestZ() addrspace(1) {
  call addrspace(1) void @_D3two5firstFZv()
  call addrspace(1) void @_D3two6secondFZv()
  ret void
}
