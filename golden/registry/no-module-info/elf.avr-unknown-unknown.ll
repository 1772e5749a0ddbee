target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

define i32 @_D4bare6answerFZi() addrspace(1) {
  ret i32 42
}
