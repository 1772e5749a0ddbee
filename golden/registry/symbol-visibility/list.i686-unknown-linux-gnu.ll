target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app6hiddeni = hidden global i32 0
@_D3app7guardedi = protected global i32 0
@_D3app5locali = internal global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define hidden x86_stdcallcc void @_D3app6helperFZv() {
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}
