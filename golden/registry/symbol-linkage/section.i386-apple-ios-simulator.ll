target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128-n8:16:32-S128"
target triple = "i386-apple-ios-simulator"

@_D3app5locali = internal global i32 0
@_D3app8fallbacki = weak global i32 1
@_D3app9tentativei = common global i32 0
@_D3app10weakCommoni = weak global i32 0
@_D3app12placedCommoni = global i32 0, section "__DATA,placed"
@_D3app8optionali = extern_weak global i32
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__DATA,.minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define weak x86_stdcallcc void @_D3app4hookFZv() {
  ret void
}

define internal x86_stdcallcc void @_D3app6helperFZv() {
  ret void
}
