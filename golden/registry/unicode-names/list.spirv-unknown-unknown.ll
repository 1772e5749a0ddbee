target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" = addrspace(10) global { i32, i32, ptr, [15 x i8] } { i32 -2147483616, i32 0, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv", [15 x i8] c"gr\C3\B6\C3\9Fe.\E6\A8\A1\E5\9D\97\00" }
@"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9712__ModuleInfoZ" to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@llvm.global_ctors = appending addrspace(10) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ", ptr null }]

define void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\976d\C3\A9butFZv"() {
  ret void
}

define internal void @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9716__moduleinfoCtorZ"() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ", align 8
  store ptr addrspacecast (ptr addrspace(10) @"_D7gr\C3\B6\C3\9Fe6\E6\A8\A1\E5\9D\9711__moduleRefZ" to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
