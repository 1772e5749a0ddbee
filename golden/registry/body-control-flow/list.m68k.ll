target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app5totali = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app3sumFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app3sumFZv() {
  %i = alloca i32, align 2
  store i32 0, ptr %i, align 2
  br label %while

while:                                            ; preds = %endswitch, %case, %0
  %1 = load i32, ptr %i, align 2
  %2 = add i32 %1, 1
  store i32 %2, ptr %i, align 2
  %3 = load i32, ptr %i, align 2
  %4 = icmp sgt i32 %3, 6
  br i1 %4, label %then, label %endif

then:                                             ; preds = %while
  br label %endwhile

endif:                                            ; preds = %while
  %5 = load i32, ptr %i, align 2
  switch i32 %5, label %default [
    i32 1, label %case
    i32 3, label %case
    i32 2, label %case1
  ]

case:                                             ; preds = %endif, %endif
  br label %while

case1:                                            ; preds = %endif
  %6 = load i32, ptr @_D3app5totali, align 2
  %7 = add i32 %6, 10
  store i32 %7, ptr @_D3app5totali, align 2
  br label %endswitch

default:                                          ; preds = %endif
  %8 = load i32, ptr @_D3app5totali, align 2
  %9 = load i32, ptr %i, align 2
  %10 = add i32 %8, %9
  store i32 %10, ptr @_D3app5totali, align 2
  br label %endswitch

endswitch:                                        ; preds = %default, %case1
  br label %while

endwhile:                                         ; preds = %then
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app11__moduleRefZ, align 2
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
