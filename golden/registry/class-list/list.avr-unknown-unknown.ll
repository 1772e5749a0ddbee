target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@.str = private unnamed_addr constant [14 x i8] c"shapes.Circle\00", align 1
@_D6shapes6Circle7__ClassZ = global { i16, ptr } { i16 13, ptr @.str }
@.str.1 = private unnamed_addr constant [16 x i8] c"shapes.Drawable\00", align 1
@_D6shapes8Drawable11__InterfaceZ = global { i16, ptr } { i16 15, ptr @.str.1 }
@.str.2 = private unnamed_addr constant [13 x i8] c"shapes.Shape\00", align 1
@_D6shapes5Shape7__ClassZ = global { i16, ptr } { i16 12, ptr @.str.2 }
@.str.3 = private unnamed_addr constant [13 x i8] c"shapes.Inner\00", align 1
@_D6shapes5Inner7__ClassZ = global { i16, ptr } { i16 12, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [14 x i8] c"shapes.Native\00", align 1
@_D6shapes6Native7__ClassZ = global { i16, ptr } { i16 13, ptr @.str.4 }
@.str.5 = private unnamed_addr constant [14 x i8] c"shapes.Helper\00", align 1
@_D6shapes6Helper7__ClassZ = global { i16, ptr } { i16 13, ptr @.str.5 }
@.str.6 = private unnamed_addr constant [11 x i8] c"shapes.Box\00", align 1
@_D6shapes3Box7__ClassZ = weak_odr global { i16, ptr } { i16 10, ptr @.str.6 }
@_D6shapes12__ModuleInfoZ = global { i32, i32, i16, [3 x ptr], [7 x i8] } { i32 -2147481596, i32 0, i16 3, [3 x ptr] [ptr @_D6shapes6Circle7__ClassZ, ptr @_D6shapes5Shape7__ClassZ, ptr @_D6shapes6Native7__ClassZ], [7 x i8] c"shapes\00" }
@_D6shapes11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6shapes12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D6shapes16__moduleinfoCtorZ, ptr null }]

define internal void @_D6shapes16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D6shapes11__moduleRefZ, align 1
  store ptr @_D6shapes11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}
