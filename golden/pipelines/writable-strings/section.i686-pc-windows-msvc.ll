target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3opt7strings12__ModuleInfoZ = comdat any

@_D3opt7strings6primesG3s = constant [3 x i16] [i16 2, i16 3, i16 5]
@.str = private unnamed_addr global [5 x i8] c"cold\00", align 1
@_D3opt7strings12__ModuleInfoZ = global { i32, i32, ptr, [12 x i8] } { i32 -2147483616, i32 0, ptr @"\01__D3opt7strings5patchFZv", [12 x i8] c"opt.strings\00" }, comdat
@_D3opt7strings11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt7strings12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3opt7strings11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc void @"\01__D3opt7strings5patchFZv"() {
  store i8 98, ptr @.str, align 1
  ret void
}
