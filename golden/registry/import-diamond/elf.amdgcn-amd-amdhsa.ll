target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgcn-amd-amdhsa"

@_D5right12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i64, [1 x ptr], [6 x i8] } { i32 -2147482616, i32 0, ptr @_D5right5setUpFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr)], [6 x i8] c"right\00" }
@_D4left12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i64, [1 x ptr], [5 x i8] } { i32 -2147482616, i32 0, ptr @_D4left5setUpFZv, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr)], [5 x i8] c"left\00" }
@_D3top12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i64, [2 x ptr], [4 x i8] } { i32 -2147482616, i32 0, ptr @_D3top5setUpFZv, i64 2, [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D5right12__ModuleInfoZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4left12__ModuleInfoZ to ptr)], [4 x i8] c"top\00" }
@_D3top11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3top12__ModuleInfoZ to ptr), section "__minfo"
@_D4root12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [5 x i8] } { i32 -2147483640, i32 0, ptr @_D4root5setUpFZv, [5 x i8] c"root\00" }
@_D4left11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4left12__ModuleInfoZ to ptr), section "__minfo"
@_D5right11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D5right12__ModuleInfoZ to ptr), section "__minfo"
@_D4root11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4root12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [4 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3top11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4left11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D5right11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4root11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3top5setUpFZv() {
  ret void
}

define void @_D4left5setUpFZv() {
  ret void
}

define void @_D5right5setUpFZv() {
  ret void
}

define void @_D4root5setUpFZv() {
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
