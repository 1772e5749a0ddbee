target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@table = global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = global ptr @table
@status = global i32 3
@_D4user12__ModuleInfoZ = global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = linkonce_odr hidden global ptr @_D4user12__ModuleInfoZ, section "__minfo"
@_D5owner12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = linkonce_odr hidden global ptr @_D5owner12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4user11__moduleRefZ, ptr @_D5owner11__moduleRefZ], section "llvm.metadata"

define zeroext i1 @_D4user7presentFZb() addrspace(1) {
  %1 = icmp ne ptr addrspace(1) addrspacecast (ptr @status to ptr addrspace(1)), null
  ret i1 %1
}
