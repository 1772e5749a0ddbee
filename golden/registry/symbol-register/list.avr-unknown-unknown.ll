target datalayout = "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8"
target triple = "avr-unknown-unknown"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr addrspace(1), ptr }] [{ i32, ptr addrspace(1), ptr } { i32 65535, ptr addrspace(1) @_D3app16__moduleinfoCtorZ, ptr null }]

define ptr @_D3app3topFZPv() addrspace(1) {
  %1 = call addrspace(1) i16 @llvm.read_register.i16(metadata !0)
  %2 = inttoptr i16 %1 to ptr
  ret ptr %2
}

define void @_D3app4moveFPvZv(ptr %0) addrspace(1) {
  %to = alloca ptr, align 1
  store ptr %0, ptr %to, align 1
  %2 = load ptr, ptr %to, align 1
  %3 = ptrtoint ptr %2 to i16
  call addrspace(1) void @llvm.write_register.i16(metadata !0, i16 %3)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i16 @llvm.read_register.i16(metadata) addrspace(1) #0

; Function Attrs: nocallback nounwind
declare void @llvm.write_register.i16(metadata, i16) addrspace(1) #1

define internal void @_D3app16__moduleinfoCtorZ() addrspace(1) {
  %1 = load ptr, ptr @_Dmodule_ref, align 1
  store ptr %1, ptr @_D3app11__moduleRefZ, align 1
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 1
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #1 = { nocallback nounwind }

!0 = !{!"sp"}
