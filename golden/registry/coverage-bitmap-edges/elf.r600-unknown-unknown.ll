target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_d_cover_valid = internal addrspace(1) constant [65 x i32] [i32 -2147385343, i32 -2147483647, i32 1, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal addrspace(1) global [65 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, [6 x i8] } { i32 -2147482876, i32 0, ptr @_D5edges12_coverageanalysisCtor1FZv, ptr @_D5edges3runFZv, [6 x i8] c"edges\00" }
@_D5edges11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D5edges12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D5edges11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D5edges3runFZv() {
  %1 = atomicrmw add ptr addrspace(1) @_d_cover_data, i32 1 monotonic, align 4
  %2 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 15), i32 1 monotonic, align 4
  %3 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 16), i32 1 monotonic, align 4
  %4 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 31), i32 1 monotonic, align 4
  %5 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 32), i32 1 monotonic, align 4
  %6 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 63), i32 1 monotonic, align 4
  %7 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 64), i32 1 monotonic, align 4
  ret void
}

define internal void @_D5edges12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 7, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i32, ptr } { i32 65, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i32, ptr } { i32 65, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 8, addrspace(5)
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 0
  store i32 1, ptr addrspace(5) %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr addrspace(5) %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr addrspace(5) %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr addrspace(5) %5, align 4
  %6 = addrspacecast ptr addrspace(5) %1 to ptr
  call void @_d_dso_registry(ptr %6)
  ret void
}

declare void @_d_dso_registry(ptr)
