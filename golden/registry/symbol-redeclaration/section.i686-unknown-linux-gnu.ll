target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@table = global [2 x i32] [i32 1, i32 2]
@_D4user5firstPv = global ptr @table
@status = global i32 3
@_D4user12__ModuleInfoZ = global { i32, i32, [5 x i8] } { i32 -2147483644, i32 0, [5 x i8] c"user\00" }
@_D4user11__moduleRefZ = linkonce_odr hidden global ptr @_D4user12__ModuleInfoZ, section "__minfo"
@_D5owner12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"owner\00" }
@_D5owner11__moduleRefZ = linkonce_odr hidden global ptr @_D5owner12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D4user11__moduleRefZ, ptr @_D5owner11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc zeroext i1 @_D4user7presentFZb() {
  ret i1 true
}
