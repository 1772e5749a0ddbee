target datalayout = "e-m:e-p:16:16-i32:16-i64:16-f32:16-f64:16-a:8-n8:16-S16"
target triple = "msp430-unknown-none-elf"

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
@_D6shapes11__moduleRefZ = linkonce_odr hidden global ptr @_D6shapes12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D6shapes11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i16, ptr, ptr, ptr }, align 2
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 2
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 2
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 2
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 2
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
