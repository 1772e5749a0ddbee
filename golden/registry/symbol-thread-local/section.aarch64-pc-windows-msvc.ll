target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app7generali = thread_local global i32 1
@_D3app7dynamici = thread_local(localdynamic) global i32 0
@_D3app7initiali = thread_local(initialexec) global i32 0
@_D3app5fixedi = thread_local(localexec) global i32 0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483640, i32 0, ptr @_D3app4joinFZv, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define void @_D3app4joinFZv() {
  %1 = call ptr @llvm.threadlocal.address.p0(ptr @_D3app7generali)
  %2 = call ptr @llvm.threadlocal.address.p0(ptr @_D3app7generali)
  %3 = load i32, ptr %2, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr %1, align 4
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare nonnull ptr @llvm.threadlocal.address.p0(ptr nonnull) #0

attributes #0 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
