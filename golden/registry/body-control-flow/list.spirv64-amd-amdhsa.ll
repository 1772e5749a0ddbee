target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32:64-S32-G1-P4-A0"
target triple = "spirv64-amd-amdhsa"

@_D3app5totali = addrspace(1) global i32 0
@_D3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr addrspace(4), [4 x i8] } { i32 -2147483616, i32 0, ptr addrspace(4) @_D3app3sumFZv, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal addrspace(1) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(1) @_D3app12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(1) global ptr
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr addrspace(4), ptr }] [{ i32, ptr addrspace(4), ptr } { i32 65535, ptr addrspace(4) @_D3app16__moduleinfoCtorZ, ptr null }]

define void @_D3app3sumFZv() addrspace(4) {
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

define internal void @_D3app16__moduleinfoCtorZ() addrspace(4) {
  %1 = load ptr, ptr addrspace(1) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(1) @_D3app11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(1) @_D3app11__moduleRefZ to ptr), ptr addrspace(1) @_Dmodule_ref, align 8
  ret void
}
