target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D3opt8inlining12__ModuleInfoZ = comdat any

@_D3opt8inlining5totali = local_unnamed_addr global i32 0
@_D3opt8inlining12__ModuleInfoZ = global { i32, i32, ptr, [13 x i8] } { i32 -2147483616, i32 0, ptr @"\01_D3opt8inlining5setUpFZv", [13 x i8] c"opt.inlining\00" }, comdat
@_D3opt8inlining11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt8inlining12__ModuleInfoZ, section ".minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3opt8inlining11__moduleRefZ], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define x86_vectorcallcc void @"\01_D3opt8inlining5setUpFZv"() #0 {
endwhile:
  %_D3opt8inlining5totali.promoted = load i32, ptr @_D3opt8inlining5totali, align 4
  %0 = add i32 %_D3opt8inlining5totali.promoted, 14
  store i32 %0, ptr @_D3opt8inlining5totali, align 4
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
