target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]
@llvm.global_dtors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]

define ptr @_D3app3topFZPv() addrspace(1) {
  %1 = call addrspace(1) i16 @llvm.read_register.i16(metadata !0)
  %2 = inttoptr i16 %1 to ptr
  ret ptr %2
}

define void @_D3app4moveFPvZv(ptr %0) addrspace(1) {
  %to = alloca ptr, align 1
  store ptr %0, ptr %to, align 1
  %2 = load ptr, ptr %to, align 1
  %3 = ptrtoint ptr %2 to i16
  call addrspace(1) void @llvm.write_register.i16(metadata !0, i16 %3)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i16 @llvm.read_register.i16(metadata) addrspace(1) #0

; Function Attrs: nocallback nounwind
declare void @llvm.write_register.i16(metadata, i16) addrspace(1) #1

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

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #1 = { nocallback nounwind }

!0 = !{!"sp"}
