target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_d_cover_valid = internal addrspace(10) constant [1 x i64] zeroinitializer
@_d_cover_data = internal addrspace(10) global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal addrspace(10) constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal addrspace(10) global [1 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(10) constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D4ping12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@.str.3 = private unnamed_addr addrspace(10) constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }
@_D4pong11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D4pong12__ModuleInfoZ to ptr) }
@_D3app6__main12__ModuleInfoZ = addrspace(10) global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }
@_D3app6__main11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3app6__main12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [3 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D4ping16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D4pong16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3app6__main16__moduleinfoCtorZ, ptr null }]

define internal void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(10) @.str to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(10) @_d_cover_valid to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(10) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

define internal void @_D4ping16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D4ping11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D4ping11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(10) @.str.3 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(10) @_d_cover_valid.1 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(10) @_d_cover_data.2 to ptr) }, i8 zeroext 0)
  ret void
}

define internal void @_D4pong16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D4pong11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D4pong11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3app6__main16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3app6__main11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3app6__main11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
