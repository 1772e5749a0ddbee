target triple = "mips-unknown-linux-gnu"

@g = global i32 1

define i32 @f(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}
