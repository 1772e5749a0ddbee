target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_d_cover_valid = internal addrspace(1) constant [12 x i32] [i32 124, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal addrspace(1) global [12 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [12 x i8] c"app/count.d\00", align 1
@_D3app5count12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, [10 x i8] } { i32 -2147483360, i32 0, ptr @_D3app5count3runFZv, ptr @_D3app5count12_coverageanalysisCtor1FZv, [10 x i8] c"app.count\00" }
@_D3app5count11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D3app5count12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D3app5count11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D3app5count3runFZv() {
  %i = alloca i32, align 4, addrspace(5)
  %1 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 2), i32 1 monotonic, align 4
  store i32 0, ptr addrspace(5) %i, align 4
  br label %while

while:                                            ; preds = %do, %0
  %2 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 3), i32 1 monotonic, align 4
  %3 = load i32, ptr addrspace(5) %i, align 4
  %4 = icmp slt i32 %3, 3
  br i1 %4, label %do, label %endwhile

do:                                               ; preds = %while
  %5 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 4), i32 1 monotonic, align 4
  %6 = load i32, ptr addrspace(5) %i, align 4
  %7 = call i32 @_D3app5count7mixedInFZi()
  %8 = add i32 %6, %7
  store i32 %8, ptr addrspace(5) %i, align 4
  br label %while

endwhile:                                         ; preds = %while
  %9 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 5), i32 1 monotonic, align 4
  %10 = load i32, ptr addrspace(5) %i, align 4
  %11 = icmp eq i32 %10, 9
  br i1 %11, label %then, label %endif

then:                                             ; preds = %endwhile
  %12 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 6), i32 1 monotonic, align 4
  ret void

endif:                                            ; preds = %endwhile
  ret void
}

define i32 @_D3app5count7mixedInFZi() {
  ret i32 1
}

define internal void @_D3app5count12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 11, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i32, ptr } { i32 12, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i32, ptr } { i32 12, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 50)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define linkonce_odr hidden void @ldc.register_dso() {
  %1 = alloca { i32, ptr, ptr, ptr }, align 8, addrspace(5)
  %2 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 0
  store i32 1, ptr addrspace(5) %2, align 4
  %3 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 1
  store ptr addrspacecast (ptr addrspace(1) @ldc.dso_slot to ptr), ptr addrspace(5) %3, align 4
  %4 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 2
  store ptr addrspacecast (ptr addrspace(1) @__start___minfo to ptr), ptr addrspace(5) %4, align 4
  %5 = getelementptr inbounds nuw { i32, ptr, ptr, ptr }, ptr addrspace(5) %1, i32 0, i32 3
  store ptr addrspacecast (ptr addrspace(1) @__stop___minfo to ptr), ptr addrspace(5) %5, align 4
  %6 = addrspacecast ptr addrspace(5) %1 to ptr
  call void @_d_dso_registry(ptr %6)
  ret void
}

declare void @_d_dso_registry(ptr)
