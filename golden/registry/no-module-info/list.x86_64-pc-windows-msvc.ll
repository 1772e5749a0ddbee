target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

define x86_vectorcallcc i32 @"\01_D4bare6answerFZi"() {
  ret i32 42
}
