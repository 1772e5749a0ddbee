target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_d_cover_valid = internal addrspace(1) constant [65 x i64] [i64 -9223372030412226559, i64 1, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0]
@_d_cover_data = internal addrspace(1) global [65 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [8 x i8] c"edges.d\00", align 1
@_D5edges12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), [6 x i8] } { i32 -2147482876, i32 0, ptr addrspace(4) @_D5edges12_coverageanalysisCtor1FZv, ptr addrspace(4) @_D5edges3runFZv, [6 x i8] c"edges\00" }
@_D5edges11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D5edges12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D5edges16__moduleinfoCtorZ, ptr null }]

define void @_D5edges3runFZv() addrspace(4) {
  %1 = atomicrmw add ptr addrspace(1) @_d_cover_data, i32 1 monotonic, align 4
  %2 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 15), i32 1 monotonic, align 4
  %3 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 16), i32 1 monotonic, align 4
  %4 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 31), i32 1 monotonic, align 4
  %5 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 32), i32 1 monotonic, align 4
  %6 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 63), i32 1 monotonic, align 4
  %7 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 64), i32 1 monotonic, align 4
  ret void
}

define internal void @_D5edges12_coverageanalysisCtor1FZv() addrspace(4) {
  call addrspace(4) void @_d_cover_register2({ i64, ptr } { i64 7, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i64, ptr } { i64 65, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i64, ptr } { i64 65, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext) addrspace(4)

define internal void @_D5edges16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D5edges11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D5edges11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
