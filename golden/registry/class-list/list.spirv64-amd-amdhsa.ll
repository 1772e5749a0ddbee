target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@.str = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Circle\00", align 1
@_D6shapes6Circle7__ClassZ = addrspace(1) global { i64, ptr } { i64 13, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }
@.str.1 = private unnamed_addr addrspace(1) constant [16 x i8] c"shapes.Drawable\00", align 1
@_D6shapes8Drawable11__InterfaceZ = addrspace(1) global { i64, ptr } { i64 15, ptr addrspacecast (ptr addrspace(1) @.str.1 to ptr) }
@.str.2 = private unnamed_addr addrspace(1) constant [13 x i8] c"shapes.Shape\00", align 1
@_D6shapes5Shape7__ClassZ = addrspace(1) global { i64, ptr } { i64 12, ptr addrspacecast (ptr addrspace(1) @.str.2 to ptr) }
@.str.3 = private unnamed_addr addrspace(1) constant [13 x i8] c"shapes.Inner\00", align 1
@_D6shapes5Inner7__ClassZ = addrspace(1) global { i64, ptr } { i64 12, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }
@.str.4 = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Native\00", align 1
@_D6shapes6Native7__ClassZ = addrspace(1) global { i64, ptr } { i64 13, ptr addrspacecast (ptr addrspace(1) @.str.4 to ptr) }
@.str.5 = private unnamed_addr addrspace(1) constant [14 x i8] c"shapes.Helper\00", align 1
@_D6shapes6Helper7__ClassZ = addrspace(1) global { i64, ptr } { i64 13, ptr addrspacecast (ptr addrspace(1) @.str.5 to ptr) }
@.str.6 = private unnamed_addr addrspace(1) constant [11 x i8] c"shapes.Box\00", align 1
@_D6shapes3Box7__ClassZ = weak_odr addrspace(1) global { i64, ptr } { i64 10, ptr addrspacecast (ptr addrspace(1) @.str.6 to ptr) }
@_D6shapes12__ModuleInfoZ = addrspace(1) global { i32, i32, i64, [3 x ptr], [7 x i8] } { i32 -2147481596, i32 0, i64 3, [3 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6shapes6Circle7__ClassZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6shapes5Shape7__ClassZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6shapes6Native7__ClassZ to ptr)], [7 x i8] c"shapes\00" }
@_D6shapes11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D6shapes12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D6shapes16__moduleinfoCtorZ, ptr null }]

define internal void @_D6shapes16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D6shapes11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D6shapes11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
