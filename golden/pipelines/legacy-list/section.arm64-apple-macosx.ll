target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@_D3opt6legacy12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"opt.legacy\00" }
@_D3opt6legacy11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt6legacy12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3opt6legacy11__moduleRefZ], section "llvm.metadata"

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
