target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@table = global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = global ptr @table
@status = global i32 3
@_D4user12__ModuleInfoZ = global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = linkonce_odr hidden global ptr @_D4user12__ModuleInfoZ, section "__minfo"
@_D5owner12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = linkonce_odr hidden global ptr @_D5owner12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [2 x ptr] [ptr @_D4user11__moduleRefZ, ptr @_D5owner11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]
@llvm.global_dtors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]

define zeroext i1 @_D4user7presentFZb() addrspace(1) {
  %1 = icmp ne ptr addrspace(1) addrspacecast (ptr @status to ptr addrspace(1)), null
  ret i1 %1
}

define linkonce_odr hidden void @ldc.register_dso() addrspace(1) {
  %1 = alloca { i16, ptr, ptr, ptr }, align 1
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 1
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 1
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 1
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 1
  call addrspace(1) void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr) addrspace(1)
