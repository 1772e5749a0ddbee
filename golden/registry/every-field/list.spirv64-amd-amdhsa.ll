target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_d_cover_valid = internal addrspace(1) constant [1 x i64] zeroinitializer
@_d_cover_data = internal addrspace(1) global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal addrspace(1) constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal addrspace(1) global [1 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [7 x i8] c"base.d\00", align 1
@_D4base12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), [5 x i8] } { i32 -2147483360, i32 0, ptr addrspace(4) @_D4base5setUpFZv, ptr addrspace(4) @_D4base12_coverageanalysisCtor1FZv, [5 x i8] c"base\00" }
@_D4base11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D4base12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@.str.3 = private unnamed_addr addrspace(1) constant [11 x i8] c"full.Thing\00", align 1
@_D4full5Thing7__ClassZ = addrspace(1) global { i64, ptr } { i64 10, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }
@.str.4 = private unnamed_addr addrspace(1) constant [7 x i8] c"full.d\00", align 1
@_D4full12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), ptr addrspace(4), i64, [1 x ptr], i64, [1 x ptr], [5 x i8] } { i32 -2147479688, i32 0, ptr addrspace(4) @_D4full4joinFZv, ptr addrspace(4) @_D4full5leaveFZv, ptr addrspace(4) @_D4full5startFZv, ptr addrspace(4) @_D4full4stopFZv, ptr addrspace(4) @_D4full12_coverageanalysisCtor1FZv, ptr addrspace(4) @_D4full5checkFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4base12__ModuleInfoZ to ptr)], i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4full5Thing7__ClassZ to ptr)], [5 x i8] c"full\00" }
@_D4full11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D4full12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(1) global [2 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D4base16__moduleinfoCtorZ, ptr null }, { i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D4full16__moduleinfoCtorZ, ptr null }]

define void @_D4base5setUpFZv() addrspace(4) {
  ret void
}

define void @_D4full5checkFZv() addrspace(4) {
  ret void
}

define void @_D4full4stopFZv() addrspace(4) {
  ret void
}

define void @_D4full5startFZv() addrspace(4) {
  ret void
}

define void @_D4full5leaveFZv() addrspace(4) {
  ret void
}

define void @_D4full4joinFZv() addrspace(4) {
  ret void
}

define internal void @_D4base12_coverageanalysisCtor1FZv() addrspace(4) {
  call addrspace(4) void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext) addrspace(4)

define internal void @_D4base16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D4base11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D4base11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D4full12_coverageanalysisCtor1FZv() addrspace(4) {
  call addrspace(4) void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(1) @.str.4 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid.1 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data.2 to ptr) }, i8 zeroext 0)
  ret void
}

define internal void @_D4full16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D4full11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D4full11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
