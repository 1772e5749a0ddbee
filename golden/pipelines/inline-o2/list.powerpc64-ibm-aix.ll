target datalayout = "E-m:a-Fi64-i64:64-i128:128-n32:64-f64:32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64-ibm-aix"

@_D3opt8inlining5totali = local_unnamed_addr global i32 0
@_D3opt8inlining12__ModuleInfoZ = global { i32, i32, ptr, [13 x i8] } { i32 -2147483616, i32 0, ptr @_D3opt8inlining5setUpFZv, [13 x i8] c"opt.inlining\00" }
@_D3opt8inlining11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3opt8inlining12__ModuleInfoZ }
@_Dmodule_ref = external local_unnamed_addr global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3opt8inlining16__moduleinfoCtorZ, ptr null }]

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @_D3opt8inlining5setUpFZv() #0 {
endwhile:
  %_D3opt8inlining5totali.promoted = load i32, ptr @_D3opt8inlining5totali, align 4
  %0 = add i32 %_D3opt8inlining5totali.promoted, 14
  store i32 %0, ptr @_D3opt8inlining5totali, align 4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @_D3opt8inlining16__moduleinfoCtorZ() #0 {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3opt8inlining11__moduleRefZ, align 8
  store ptr @_D3opt8inlining11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
