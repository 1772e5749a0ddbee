target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app5totali = global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [4 x i8] } { i32 -2147483616, i32 0, ptr addrspace(1) @_D3app3sumFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app3sumFZv() addrspace(1) {
  %i = alloca i32, align 1
  store i32 0, ptr %i, align 1
  br label %while

while:                                            ; preds = %endswitch, %case, %0
  %1 = load i32, ptr %i, align 1
  %2 = add i32 %1, 1
  store i32 %2, ptr %i, align 1
  %3 = load i32, ptr %i, align 1
  %4 = icmp sgt i32 %3, 6
  br i1 %4, label %then, label %endif

then:                                             ; preds = %while
  br label %endwhile

endif:                                            ; preds = %while
  %5 = load i32, ptr %i, align 1
  switch i32 %5, label %default [
    i32 1, label %case
    i32 3, label %case
    i32 2, label %case1
  ]

case:                                             ; preds = %endif, %endif
  br label %while

case1:                                            ; preds = %endif
  %6 = load i32, ptr @_D3app5totali, align 1
  %7 = add i32 %6, 10
  store i32 %7, ptr @_D3app5totali, align 1
  br label %endswitch

default:                                          ; preds = %endif
  %8 = load i32, ptr @_D3app5totali, align 1
  %9 = load i32, ptr %i, align 1
  %10 = add i32 %8, %9
  store i32 %10, ptr @_D3app5totali, align 1
  br label %endswitch

endswitch:                                        ; preds = %default, %case1
  br label %while

endwhile:                                         ; preds = %then
  ret void
}
