target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$_D3app12__ModuleInfoZ = comdat any

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01__D3app16__moduleinfoCtorZ", ptr null }]

define x86_stdcallcc ptr @"\01__D3app3topFZPv"() {
  %1 = call i32 @llvm.read_register.i32(metadata !0)
  %2 = inttoptr i32 %1 to ptr
  ret ptr %2
}

define x86_stdcallcc void @"\01__D3app4moveFPvZv"(ptr %0) {
  %to = alloca ptr, align 4
  store ptr %0, ptr %to, align 4
  %2 = load ptr, ptr %to, align 4
  %3 = ptrtoint ptr %2 to i32
  call void @llvm.write_register.i32(metadata !0, i32 %3)
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.read_register.i32(metadata) #0

; Function Attrs: nocallback nounwind
declare void @llvm.write_register.i32(metadata, i32) #1

define internal void @"\01__D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 4
  store ptr %1, ptr @_D3app11__moduleRefZ, align 4
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 4
  ret void
}

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #1 = { nocallback nounwind }

!0 = !{!"esp"}
