target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64_32-apple-watchos"

@.str = private unnamed_addr constant [14 x i8] c"shapes.Circle\00", align 1
@_D6shapes6Circle7__ClassZ = global { i32, ptr } { i32 13, ptr @.str }
@.str.1 = private unnamed_addr constant [16 x i8] c"shapes.Drawable\00", align 1
@_D6shapes8Drawable11__InterfaceZ = global { i32, ptr } { i32 15, ptr @.str.1 }
@.str.2 = private unnamed_addr constant [13 x i8] c"shapes.Shape\00", align 1
@_D6shapes5Shape7__ClassZ = global { i32, ptr } { i32 12, ptr @.str.2 }
@.str.3 = private unnamed_addr constant [13 x i8] c"shapes.Inner\00", align 1
@_D6shapes5Inner7__ClassZ = global { i32, ptr } { i32 12, ptr @.str.3 }
@.str.4 = private unnamed_addr constant [14 x i8] c"shapes.Native\00", align 1
@_D6shapes6Native7__ClassZ = global { i32, ptr } { i32 13, ptr @.str.4 }
@.str.5 = private unnamed_addr constant [14 x i8] c"shapes.Helper\00", align 1
@_D6shapes6Helper7__ClassZ = global { i32, ptr } { i32 13, ptr @.str.5 }
@.str.6 = private unnamed_addr constant [11 x i8] c"shapes.Box\00", align 1
@_D6shapes3Box7__ClassZ = weak_odr global { i32, ptr } { i32 10, ptr @.str.6 }
@_D6shapes12__ModuleInfoZ = global { i32, i32, i32, [3 x ptr], [7 x i8] } { i32 -2147481596, i32 0, i32 3, [3 x ptr] [ptr @_D6shapes6Circle7__ClassZ, ptr @_D6shapes5Shape7__ClassZ, ptr @_D6shapes6Native7__ClassZ], [7 x i8] c"shapes\00" }
@_D6shapes11__moduleRefZ = linkonce_odr hidden global ptr @_D6shapes12__ModuleInfoZ, section "__DATA,.minfo"
@ldc.tls_anchor = linkonce_odr hidden thread_local global i8 1, align 16
@ldc.dso_slot = linkonce_odr hidden global ptr null
@"\01section$start$__DATA$.minfo" = external hidden global ptr
@"\01section$end$__DATA$.minfo" = external hidden global ptr
@ldc.dso_ctor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_init_func,mod_init_funcs"
@ldc.dso_dtor = linkonce_odr hidden global ptr @ldc.register_dso, section "__DATA,__mod_term_func,mod_term_funcs"
@llvm.used = appending global [3 x ptr] [ptr @_D6shapes11__moduleRefZ, ptr @ldc.dso_ctor, ptr @ldc.dso_dtor], section "llvm.metadata"

define linkonce_odr hidden ptr @ldc.get_tls_anchor() {
  ret ptr @ldc.tls_anchor
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i32 1, ptr %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @"\01section$start$__DATA$.minfo", ptr %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @"\01section$end$__DATA$.minfo", ptr %5, align 4
  %6 = getelementptr inbounds nuw { i32, ptr, ptr, ptr, ptr }, ptr %1, i32 0, i32 4
  store ptr @ldc.get_tls_anchor, ptr %6, align 4
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
