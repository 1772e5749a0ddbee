target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

define x86_stdcallcc i32 @"\01__D4bare6answerFZi"() {
  ret i32 42
}
