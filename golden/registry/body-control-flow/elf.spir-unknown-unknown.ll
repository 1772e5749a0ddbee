target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G1"
target triple = "spir-unknown-unknown"

@_D3app5totali = addrspace(1) global i32 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [4 x i8] } { i32 -2147483616, i32 0, ptr @_D3app3sumFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3app3sumFZv() {
  %i = alloca i32, align 4
  store i32 0, ptr %i, align 4
  br label %while

while:                                            ; preds = %endswitch, %case, %0
  %1 = load i32, ptr %i, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr %i, align 4
  %3 = load i32, ptr %i, align 4
  %4 = icmp sgt i32 %3, 6
  br i1 %4, label %then, label %endif

then:                                             ; preds = %while
  br label %endwhile

endif:                                            ; preds = %while
  %5 = load i32, ptr %i, align 4
  switch i32 %5, label %default [
    i32 1, label %case
    i32 3, label %case
    i32 2, label %case1
  ]

case:                                             ; preds = %endif, %endif
  br label %while

case1:                                            ; preds = %endif
  %6 = load i32, ptr addrspace(1) @_D3app5totali, align 4
  %7 = add i32 %6, 10
  store i32 %7, ptr addrspace(1) @_D3app5totali, align 4
  br label %endswitch

default:                                          ; preds = %endif
  %8 = load i32, ptr addrspace(1) @_D3app5totali, align 4
  %9 = load i32, ptr %i, align 4
  %10 = add i32 %8, %9
  store i32 %10, ptr addrspace(1) @_D3app5totali, align 4
  br label %endswitch

endswitch:                                        ; preds = %default, %case1
  br label %while

endwhile:                                         ; preds = %then
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i64, ptr, ptr, ptr }, align 8
  %2 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i64 1, ptr %2, align 8
  %3 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr %3, align 8
  %4 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr %4, align 8
  %5 = getelementptr inbounds nuw { i64, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr %5, align 8
  call void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr)
