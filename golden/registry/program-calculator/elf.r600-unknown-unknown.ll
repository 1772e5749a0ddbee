target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D4calc7machine5stackG4s = internal addrspace(1) global [4 x i16] zeroinitializer
@_D4calc7machine5depthi = internal addrspace(1) global i32 0
@_D4calc3app4codeG4g = addrspace(1) constant [4 x i8] c"34+\00"
@_d_cover_valid = internal addrspace(1) constant [16 x i32] [i32 4912, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data = internal addrspace(1) global [16 x i32] zeroinitializer
@_d_cover_valid.1 = internal addrspace(1) constant [18 x i32] [i32 1776, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0]
@_d_cover_data.2 = internal addrspace(1) global [18 x i32] zeroinitializer
@.str = private unnamed_addr addrspace(1) constant [15 x i8] c"calc/machine.d\00", align 1
@_D4calc7machine12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, [13 x i8] } { i32 -2147483384, i32 0, ptr @_D4calc7machine5resetFZv, ptr @_D4calc7machine12_coverageanalysisCtor1FZv, [13 x i8] c"calc.machine\00" }
@_D4calc7machine11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4calc7machine12__ModuleInfoZ to ptr), section "__minfo"
@.str.3 = private unnamed_addr addrspace(1) constant [11 x i8] c"calc/app.d\00", align 1
@_D4calc3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, i32, [1 x ptr], [9 x i8] } { i32 -2147481856, i32 0, ptr @_D4calc3app12_coverageanalysisCtor1FZv, ptr @_D4calc3app6addsUpFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4calc7machine12__ModuleInfoZ to ptr)], [9 x i8] c"calc.app\00" }
@_D4calc3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D4calc3app12__ModuleInfoZ to ptr), section "__minfo"
@ldc.dso_slot = linkonce_odr hidden addrspace(1) global ptr null
@__start___minfo = external hidden addrspace(1) global ptr
@__stop___minfo = external hidden addrspace(1) global ptr
@llvm.used = appending addrspace(1) global [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D4calc7machine11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D4calc3app11__moduleRefZ to ptr)], section "llvm.metadata"
@llvm.global_ctors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]
@llvm.global_dtors = appending addrspace(1) global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @ldc.register_dso, ptr @ldc.register_dso }]

define void @_D4calc7machine4pushFsZv(i16 signext %0) {
  %value = alloca i16, align 2, addrspace(5)
  store i16 %0, ptr addrspace(5) %value, align 2
  %2 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 4), i32 1 monotonic, align 4
  %3 = load i16, ptr addrspace(5) %value, align 2
  %4 = load i32, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  %5 = getelementptr i16, ptr addrspacecast (ptr addrspace(1) @_D4calc7machine5stackG4s to ptr), i32 %4
  store i16 %3, ptr %5, align 2
  %6 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 5), i32 1 monotonic, align 4
  %7 = load i32, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  %8 = add i32 %7, 1
  store i32 %8, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  ret void
}

define signext i16 @_D4calc7machine3popFZs() {
  %1 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 8), i32 1 monotonic, align 4
  %2 = load i32, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  %3 = sub i32 %2, 1
  store i32 %3, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  %4 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 9), i32 1 monotonic, align 4
  %5 = load i32, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  %6 = getelementptr i16, ptr addrspacecast (ptr addrspace(1) @_D4calc7machine5stackG4s to ptr), i32 %5
  %7 = load i16, ptr %6, align 2
  ret i16 %7
}

define void @_D4calc7machine5resetFZv() {
  %1 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data, i32 12), i32 1 monotonic, align 4
  store i32 0, ptr addrspace(1) @_D4calc7machine5depthi, align 4
  ret void
}

define void @_D4calc3app6addsUpFZv() {
  %at = alloca ptr, align 4, addrspace(5)
  %1 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 4), i32 1 monotonic, align 4
  store ptr addrspacecast (ptr addrspace(1) @_D4calc3app4codeG4g to ptr), ptr addrspace(5) %at, align 4
  br label %while

while:                                            ; preds = %endif, %0
  %2 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 5), i32 1 monotonic, align 4
  %3 = load ptr, ptr addrspace(5) %at, align 4
  %4 = load i8, ptr %3, align 1
  %5 = icmp ne i8 %4, 0
  br i1 %5, label %do, label %endwhile

do:                                               ; preds = %while
  %6 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 6), i32 1 monotonic, align 4
  %7 = load ptr, ptr addrspace(5) %at, align 4
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 43
  br i1 %9, label %then, label %else

then:                                             ; preds = %do
  %10 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 7), i32 1 monotonic, align 4
  %11 = call signext i16 @_D4calc7machine3popFZs()
  %12 = call signext i16 @_D4calc7machine3popFZs()
  %13 = add i16 %11, %12
  call void @_D4calc7machine4pushFsZv(i16 signext %13)
  br label %endif

else:                                             ; preds = %do
  %14 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 9), i32 1 monotonic, align 4
  %15 = load ptr, ptr addrspace(5) %at, align 4
  %16 = load i8, ptr %15, align 1
  %17 = sub i8 %16, 48
  %18 = sext i8 %17 to i16
  call void @_D4calc7machine4pushFsZv(i16 signext %18)
  br label %endif

endif:                                            ; preds = %else, %then
  %19 = atomicrmw add ptr addrspace(1) getelementptr inbounds (i32, ptr addrspace(1) @_d_cover_data.2, i32 10), i32 1 monotonic, align 4
  %20 = load ptr, ptr addrspace(5) %at, align 4
  %21 = getelementptr i8, ptr %20, i32 1
  store ptr %21, ptr addrspace(5) %at, align 4
  br label %while

endwhile:                                         ; preds = %while
  ret void
}

define internal void @_D4calc7machine12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 14, ptr addrspacecast (ptr addrspace(1) @.str to ptr) }, { i32, ptr } { i32 16, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid to ptr) }, { i32, ptr } { i32 16, ptr addrspacecast (ptr addrspace(1) @_d_cover_data to ptr) }, i8 zeroext 0)
  ret void
}

declare void @_d_cover_register2({ i32, ptr }, { i32, ptr }, { i32, ptr }, i8 zeroext)

define internal void @_D4calc3app12_coverageanalysisCtor1FZv() {
  call void @_d_cover_register2({ i32, ptr } { i32 10, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }, { i32, ptr } { i32 18, ptr addrspacecast (ptr addrspace(1) @_d_cover_valid.1 to ptr) }, { i32, ptr } { i32 18, ptr addrspacecast (ptr addrspace(1) @_d_cover_data.2 to ptr) }, i8 zeroext 0)
  ret void
}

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
