target datalayout = "E-m:a-Fi64-i64:64-i128:128-n32:64-f64:32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64-ibm-aix"

@_D3opt7strings6primesG3s = constant [3 x i16] [i16 2, i16 3, i16 5]
@.str = private unnamed_addr global [5 x i8] c"cold\00", align 1
@_D3opt7strings12__ModuleInfoZ = global { i32, i32, ptr, [12 x i8] } { i32 -2147483616, i32 0, ptr @_D3opt7strings5patchFZv, [12 x i8] c"opt.strings\00" }
@_D3opt7strings11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3opt7strings12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3opt7strings16__moduleinfoCtorZ, ptr null }]

define void @_D3opt7strings5patchFZv() {
  store i8 98, ptr @.str, align 1
  ret void
}

define internal void @_D3opt7strings16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3opt7strings11__moduleRefZ, align 8
  store ptr @_D3opt7strings11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
