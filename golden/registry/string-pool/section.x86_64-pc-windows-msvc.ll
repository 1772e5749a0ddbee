target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3one12__ModuleInfoZ = comdat any

$_D3two12__ModuleInfoZ = comdat any

@_D3one8greetingPv = global ptr @.str
@_D3one5blankPv = global ptr @.str.1
@.str = private unnamed_addr constant [6 x i8] c"hello\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@_D3one12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"one\00" }, comdat
@_D3one11__moduleRefZ = linkonce_odr hidden global ptr @_D3one12__ModuleInfoZ, section ".minfo"
@_D3two12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"two\00" }, comdat
@_D3two11__moduleRefZ = linkonce_odr hidden global ptr @_D3two12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [2 x ptr] [ptr @_D3one11__moduleRefZ, ptr @_D3two11__moduleRefZ], section "llvm.metadata"

define x86_vectorcallcc ptr @"\01_D3two8greetingFZPv"() {
  ret ptr @.str
}
