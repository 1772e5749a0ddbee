target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3opt6legacy12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"opt.legacy\00" }
@_D3opt6legacy11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt6legacy12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3opt6legacy11__moduleRefZ], section "llvm.metadata"

define void @_D3opt6legacy4fillFPviiZv(ptr %0, i32 %1, i32 %2) {
  %4 = shl i32 %2, 3
  br label %while

while:                                            ; preds = %do, %3
  %i.0 = phi i32 [ 0, %3 ], [ %7, %do ]
  %5 = icmp slt i32 %i.0, %1
  br i1 %5, label %do, label %endwhile

do:                                               ; preds = %while
  %6 = getelementptr i32, ptr %0, i32 %i.0
  store i32 %4, ptr %6, align 4
  %7 = add i32 %i.0, 1
  br label %while

endwhile:                                         ; preds = %while
  ret void
}
