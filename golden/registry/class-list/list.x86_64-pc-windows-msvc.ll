target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D6shapes3Box7__ClassZ = comdat any

$_D6shapes12__ModuleInfoZ = comdat any

@.str = private unnamed_addr constant [14 x i8] c"shapes.Circle\00", align 1
@_D6shapes6Circle7__ClassZ = global { i64, ptr } { i64 13, ptr @.str }
@.str.1 = private unnamed_addr constant [16 x i8] c"shapes.Drawable\00", align 1
@_D6shapes8Drawable11__InterfaceZ = global { i64, ptr } { i64 15, ptr @.str.1 }
@.str.2 = private unnamed_addr constant [13 x i8] c"shapes.Shape\00", align 1
@_D6shapes5Shape7__ClassZ = global { i64, ptr } { i64 12, ptr @.str.2 }
@.str.3 = private unnamed_addr constant [13 x i8] c"shapes.Inner\00", align 1
@_D6shapes5Inner7__ClassZ = global { i64, ptr } { i64 12, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [14 x i8] c"shapes.Native\00", align 1
@_D6shapes6Native7__ClassZ = global { i64, ptr } { i64 13, ptr @.str.4 }
@.str.5 = private unnamed_addr constant [14 x i8] c"shapes.Helper\00", align 1
@_D6shapes6Helper7__ClassZ = global { i64, ptr } { i64 13, ptr @.str.5 }
@.str.6 = private unnamed_addr constant [11 x i8] c"shapes.Box\00", align 1
@_D6shapes3Box7__ClassZ = weak_odr global { i64, ptr } { i64 10, ptr @.str.6 }, comdat
@_D6shapes12__ModuleInfoZ = global { i32, i32, i64, [3 x ptr], [7 x i8] } { i32 -2147481596, i32 0, i64 3, [3 x ptr] [ptr @_D6shapes6Circle7__ClassZ, ptr @_D6shapes5Shape7__ClassZ, ptr @_D6shapes6Native7__ClassZ], [7 x i8] c"shapes\00" }, comdat
@_D6shapes11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D6shapes12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D6shapes16__moduleinfoCtorZ", ptr null }]

define internal void @"\01_D6shapes16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D6shapes11__moduleRefZ, align 8
  store ptr @_D6shapes11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
