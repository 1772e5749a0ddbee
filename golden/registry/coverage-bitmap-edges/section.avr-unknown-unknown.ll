target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_d_cover_valid = internal constant [65 x i16] [i16 -32767, i16 -32767, i16 1, i16 -32768, i16 1, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0, i16 0]
@_d_cover_data = internal global [65 x i32] zeroinitializer
@.str = private unnamed_addr constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), ptr addrspace(1), [6 x i8] } { i32 -2147482876, i32 0, ptr addrspace(1) @_D5edges12_coverageanalysisCtor1FZv, ptr addrspace(1) @_D5edges3runFZv, [6 x i8] c"edges\00" }
@_D5edges11__moduleRefZ = linkonce_odr hidden global ptr @_D5edges12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D5edges11__moduleRefZ], section "llvm.metadata"

define void @_D5edges3runFZv() addrspace(1) {
  %1 = atomicrmw add ptr @_d_cover_data, i32 1 monotonic, align 4
  %2 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 15), i32 1 monotonic, align 4
  %3 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 16), i32 1 monotonic, align 4
  %4 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 31), i32 1 monotonic, align 4
  %5 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 32), i32 1 monotonic, align 4
  %6 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 63), i32 1 monotonic, align 4
  %7 = atomicrmw add ptr getelementptr inbounds (i32, ptr @_d_cover_data, i32 64), i32 1 monotonic, align 4
  ret void
}

define internal void @_D5edges12_coverageanalysisCtor1FZv() addrspace(1) {
  call addrspace(1) void @_d_cover_register2({ i16, ptr } { i16 7, ptr @.str }, { i16, ptr } { i16 65, ptr @_d_cover_valid }, { i16, ptr } { i16 65, ptr @_d_cover_data }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i16, ptr }, { i16, ptr }, { i16, ptr }, i8 zeroext) addrspace(1)
