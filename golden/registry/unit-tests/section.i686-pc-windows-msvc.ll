target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3one12__ModuleInfoZ = comdat any

$_D3two12__ModuleInfoZ = comdat any

@_D3one12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @"\01__D3one4onlyFZv", [4 x i8] c"one\00" }, comdat
@_D3one11__moduleRefZ = linkonce_odr hidden global ptr @_D3one12__ModuleInfoZ, section ".minfo"
@_D3two12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483132, i32 0, ptr @"\01__D3two10__unittestZ", [4 x i8] c"two\00" }, comdat
@_D3two11__moduleRefZ = linkonce_odr hidden global ptr @_D3two12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D3one11__moduleRefZ, ptr @_D3two11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc void @"\01__D3one4onlyFZv"() {
  ret void
}

define x86_stdcallcc void @"\01__D3two5firstFZv"() {
  ret void
}

define x86_stdcallcc void @"\01__D3two6secondFZv"() {
  ret void
}

define internal x86_stdcallcc void @"\01__D3two10__unittestZ"() {
  call x86_stdcallcc void @"\01__D3two5firstFZv"()
  call x86_stdcallcc void @"\01__D3two6secondFZv"()
  ret void
}
