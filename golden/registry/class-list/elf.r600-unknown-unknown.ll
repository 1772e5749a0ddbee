target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@.str = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Circle\00", align 1
@_D6shapes6Circle7__ClassZ = addrspace(1) global { i32, ptr } { i32 13, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }
@.str.1 = private unnamed_addr addrspace(1) constant [16 x i8] c"shapes.Drawable\00", align 1
@_D6shapes8Drawable11__InterfaceZ = addrspace(1) global { i32, ptr } { i32 15, ptr addrspacecast (ptr addrspace(1) @.str.1 to ptr) }
@.str.2 = private unnamed_addr addrspace(1) constant [13 x i8] c"shapes.Shape\00", align 1
@_D6shapes5Shape7__ClassZ = addrspace(1) global { i32, ptr } { i32 12, ptr addrspacecast (ptr addrspace(1) @.str.2 to ptr) }
@.str.3 = private unnamed_addr addrspace(1) constant [13 x i8] c"shapes.Inner\00", align 1
@_D6shapes5Inner7__ClassZ = addrspace(1) global { i32, ptr } { i32 12, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }
@.str.4 = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Native\00", align 1
@_D6shapes6Native7__ClassZ = addrspace(1) global { i32, ptr } { i32 13, ptr addrspacecast (ptr addrspace(1) @.str.4 to ptr) }
@.str.5 = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Helper\00", align 1
@_D6shapes6Helper7__ClassZ = addrspace(1) global { i32, ptr } { i32 13, ptr addrspacecast (ptr addrspace(1) @.str.5 to ptr) }
@.str.6 = private unnamed_addr addrspace(1) constant [11 x i8] c"shapes.Box\00", align 1
@_D6shapes3Box7__ClassZ = weak_odr addrspace(1) global { i32, ptr } { i32 10, ptr addrspacecast (ptr addrspace(1) @.str.6 to ptr) }
@_D6shapes12__ModuleInfoZ = addrspace(1) global { i32, i32, i32, [3 x ptr], [7 x i8] } { i32 -2147481596, i32 0, i32 3, [3 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6shapes6Circle7__ClassZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6shapes5Shape7__ClassZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6shapes6Native7__ClassZ to ptr)], [7 x i8] c"shapes\00" }
@_D6shapes11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D6shapes12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6shapes11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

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
