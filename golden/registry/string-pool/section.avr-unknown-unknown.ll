target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3one8greetingPv = global ptr @.str
@_D3one5blankPv = global ptr @.str.1
@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@_D3one12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"one\00" }
@_D3one11__moduleRefZ = linkonce_odr hidden global ptr @_D3one12__ModuleInfoZ, section "__minfo"
@_D3two12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"two\00" }
@_D3two11__moduleRefZ = linkonce_odr hidden global ptr @_D3two12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D3one11__moduleRefZ, ptr @_D3two11__moduleRefZ], section "llvm.metadata"

define ptr @_D3two8greetingFZPv() addrspace(1) {
  ret ptr @.str
}
