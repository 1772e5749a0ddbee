target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app6hiddeni = hidden global i32 0
@_D3app7guardedi = protected global i32 0
@_D3app5locali = internal global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define hidden x86_stdcallcc void @_D3app6helperFZv() {
  ret void
}
