target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_d_cover_valid = internal addrspace(1) constant [1 x i32] zeroinitializer
@_d_cover_data = internal addrspace(1) global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal addrspace(1) constant [1 x i32] zeroinitializer
@_d_cover_data.2 = internal addrspace(1) global [1 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D4ping12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@.str.3 = private unnamed_addr addrspace(1) constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }
@_D4pong11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D4pong12__ModuleInfoZ to ptr) }
@_D3app6__main12__ModuleInfoZ = addrspace(1) global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }
@_D3app6__main11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app6__main12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(1) global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4pong16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6__main16__moduleinfoCtorZ, ptr null }]

define internal void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i32, ptr } { i32 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i32, ptr } { i32 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define internal void @_D4ping16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D4ping11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D4ping11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}

define internal void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 6, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }, { i32, ptr } { i32 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid.1 to ptr) }, { i32, ptr } { i32 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data.2 to ptr) }, i8 zeroext 0)
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D4pong11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D4pong11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}

define internal void @_D3app6__main16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 4
  store ptr %1, ptr addrspace(1) @_D3app6__main11__moduleRefZ, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D3app6__main11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 4
  ret void
}
