target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_d_cover_valid = internal addrspace(1) constant [1 x i64] zeroinitializer
@_d_cover_data = internal addrspace(1) global [1 x i32] zeroinitializer
@_d_cover_valid.1 = internal addrspace(1) constant [1 x i64] zeroinitializer
@_d_cover_data.2 = internal addrspace(1) global [1 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [7 x i8] c"ping.d\00", align 1
@_D4ping12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4ping12_coverageanalysisCtor1FZv, [5 x i8] c"ping\00" }
@_D4ping11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4ping12__ModuleInfoZ to ptr), section "__minfo"
@.str.3 = private unnamed_addr addrspace(1) constant [7 x i8] c"pong.d\00", align 1
@_D4pong12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483388, i32 0, ptr @_D4pong12_coverageanalysisCtor1FZv, [5 x i8] c"pong\00" }
@_D4pong11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4pong12__ModuleInfoZ to ptr), section "__minfo"
@_D3app6__main12__ModuleInfoZ = addrspace(1) global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"app.__main\00" }
@_D3app6__main11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app6__main12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [3 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4ping11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4pong11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D3app6__main11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define internal void @_D4ping12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i64, ptr }, { i64, ptr }, { i64, ptr }, i8 zeroext)

define internal void @_D4pong12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i64, ptr } { i64 6, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid.1 to ptr) }, { i64, ptr } { i64 1, ptr addrspacecast (ptr addrspace(1) @_d_cover_data.2 to ptr) }, i8 zeroext 0)
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8, addrspace(5)
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 0
  store i64 1, ptr addrspace(5) %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr addrspace(5) %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr addrspace(5) %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr addrspace(5) %5, align 8
  %6 = addrspacecast ptr addrspace(5) %1 to ptr
  call void @_d_dso_registry(ptr %6)
  ret void
}

declare void @_d_dso_registry(ptr)
