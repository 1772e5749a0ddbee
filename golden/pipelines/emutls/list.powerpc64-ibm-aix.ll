target datalayout = "E-m:a-Fi64-i64:64-i128:128-n32:64-f64:32:64-S128-v256:256:256-v512:512:512"
target triple = "powerpc64-ibm-aix"

@_D3opt6emutls12__ModuleInfoZ = global { i32, i32, ptr, [11 x i8] } { i32 -2147483640, i32 0, ptr @_D3opt6emutls5enterFZv, [11 x i8] c"opt.emutls\00" }
@_D3opt6emutls11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3opt6emutls12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3opt6emutls16__moduleinfoCtorZ, ptr null }]
@__emutls_v._D3opt6emutls5depthi = global { i64, i64, ptr, ptr } { i64 4, i64 4, ptr null, ptr @__emutls_t._D3opt6emutls5depthi }, align 8
@__emutls_t._D3opt6emutls5depthi = constant i32 3, align 4
@__emutls_v._D3opt6emutls7scratchG2l = internal global { i64, i64, ptr, ptr } { i64 16, i64 32, ptr null, ptr null }, align 8
@__emutls_v._D3opt6emutls6shareds = weak hidden global { i64, i64, ptr, ptr } { i64 2, i64 2, ptr null, ptr @__emutls_t._D3opt6emutls6shareds }, align 8
@__emutls_t._D3opt6emutls6shareds = weak hidden constant i16 1, align 2

define void @_D3opt6emutls5enterFZv() {
  %1 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %2 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %3 = load i32, ptr %2, align 4
  %4 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls6shareds) #0
  %5 = load i16, ptr %4, align 2
  %6 = sext i16 %5 to i32
  %7 = add i32 %3, %6
  store i32 %7, ptr %1, align 4
  %8 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls5depthi) #0
  %9 = load i32, ptr %8, align 4
  %10 = sext i32 %9 to i64
  %11 = call ptr @__emutls_get_address(ptr @__emutls_v._D3opt6emutls7scratchG2l) #0
  %12 = getelementptr i64, ptr %11, i64 1
  store i64 %10, ptr %12, align 8
  ret void
}

define internal void @_D3opt6emutls16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3opt6emutls11__moduleRefZ, align 8
  store ptr @_D3opt6emutls11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

declare ptr @__emutls_get_address(ptr)

attributes #0 = { nounwind }
