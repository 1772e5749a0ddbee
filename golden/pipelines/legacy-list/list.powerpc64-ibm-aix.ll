target datalayout = "E-m:a-Fi64-i64:64-i128:128-n32:64-f64:32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64-ibm-aix"

@_D3opt6legacy12__ModuleInfoZ = global { i32, i32, [11 x i8] } { i32 -2147483644, i32 0, [11 x i8] c"opt.legacy\00" }
@_D3opt6legacy11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3opt6legacy12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3opt6legacy16__moduleinfoCtorZ, ptr null }]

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

define internal void @_D3opt6legacy16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3opt6legacy11__moduleRefZ, align 8
  store ptr @_D3opt6legacy11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
