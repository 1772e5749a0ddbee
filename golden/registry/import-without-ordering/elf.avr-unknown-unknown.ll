target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@.str = private unnamed_addr constant [12 x i8] c"types.Thing\00", align 1
@_D5types5Thing7__ClassZ = global { i16, ptr } { i16 11, ptr @.str }
@_D5types12__ModuleInfoZ = global { i32, i32, i16, [1 x ptr], [6 x i8] } { i32 -2147481596, i32 0, i16 1, [1 x ptr] [ptr @_D5types5Thing7__ClassZ], [6 x i8] c"types\00" }
@_D5types11__moduleRefZ = linkonce_odr hidden global ptr @_D5types12__ModuleInfoZ, section "__minfo"
@_D6checks12__ModuleInfoZ = global { i32, i32, ptr addrspace(1), [7 x i8] } { i32 -2147483132, i32 0, ptr addrspace(1) @_D6checks5checkFZv, [7 x i8] c"checks\00" }
@_D6checks11__moduleRefZ = linkonce_odr hidden global ptr @_D6checks12__ModuleInfoZ, section "__minfo"
@ldc.dso_slot = linkonce_odr hidden global ptr null
@__start___minfo = external hidden global ptr
@__stop___minfo = external hidden global ptr
@llvm.used = appending global [3 x ptr] [ptr @_D3app11__moduleRefZ, ptr @_D5types11__moduleRefZ, ptr @_D6checks11__moduleRefZ], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]
@llvm.global_dtors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @ldc.register_dso, ptr addrspacecast (ptr addrspace(1) @ldc.register_dso to ptr) }]

define void @_D6checks5checkFZv() addrspace(1) {
  ret void
}

define linkonce_odr hidden void @ldc.register_dso() addrspace(1) {
  %1 = alloca { i16, ptr, ptr, ptr }, align 1
  %2 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 0
  store i16 1, ptr %2, align 1
  %3 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 1
  store ptr @ldc.dso_slot, ptr %3, align 1
  %4 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 2
  store ptr @__start___minfo, ptr %4, align 1
  %5 = getelementptr inbounds nuw { i16, ptr, ptr, ptr }, ptr %1, i32 0, i32 3
  store ptr @__stop___minfo, ptr %5, align 1
  call addrspace(1) void @_d_dso_registry(ptr %1)
  ret void
}

declare void @_d_dso_registry(ptr) addrspace(1)
