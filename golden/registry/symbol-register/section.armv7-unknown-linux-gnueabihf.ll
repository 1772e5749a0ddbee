target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_D3app12__ModuleInfoZ = global { i32, i32, [4 x i8] } { i32 -2147483644, i32 0, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define ptr @_D3app3topFZPv() {
  %1 = call i32 @llvm.read_register.i32(metadata !0)
  %2 = inttoptr i32 %1 to ptr
  ret ptr %2
}

define void @_D3app4moveFPvZv(ptr %0) {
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

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #1 = { nocallback nounwind }

!0 = !{!"sp"}
