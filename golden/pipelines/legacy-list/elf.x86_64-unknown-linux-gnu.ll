target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_D3opt6legacy12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"opt.legacy\00" }
@_D3opt6legacy11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt6legacy12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [1 x ptr] [ptr @_D3opt6legacy11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3opt6legacy4fillFPviiZv(ptr %0, i32 %1, i32 %2) {
  %4 = shl i32 %2, 3
  br label %while

while:                                            ; preds = %do, %3
  %i.0 = phi i32 [ 0, %3 ], [ %8, %do ]
  %5 = icmp slt i32 %i.0, %1
  br i1 %5, label %do, label %endwhile

do:                                               ; preds = %while
  %6 = sext i32 %i.0 to i64
  %7 = getelementptr i32, ptr %0, i64 %6
  store i32 %4, ptr %7, align 4
  %8 = add i32 %i.0, 1
  br label %while

endwhile:                                         ; preds = %while
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8
  store i64 1, ptr %1, align 8
  %2 = getelementptr inbounds nuw i8, ptr %1, i64 8
  store ptr @ldc.dso_slot, ptr %2, align 8
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 16
  store ptr @__start___minfo, ptr %3, align 8
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 24
  store ptr @__stop___minfo, ptr %4, align 8
  call void @_d_dso_registry(ptr nonnull %1)
  ret void
}

declare void @_d_dso_registry(ptr)
