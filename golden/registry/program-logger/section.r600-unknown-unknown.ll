target datalayout = "e-m:e-p:32:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1"
target triple = "r600-unknown-unknown"

@_D6logger8settings8capacityi = addrspace(1) global i32 0
@_D6logger8settings6levelsG2Pv = addrspace(1) constant [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @.str to ptr), ptr addrspacecast (ptr addrspace(1) @.str.1 to ptr)]
@_D6logger4ring5slotsG4Pv = internal addrspace(1) global [4 x ptr] zeroinitializer
@_D6logger4ring4nexti = addrspace(1) global i32 0
@.str = private unnamed_addr addrspace(1) constant [5 x i8] c"info\00", align 1
@.str.1 = private unnamed_addr addrspace(1) constant [6 x i8] c"error\00", align 1
@.str.2 = private unnamed_addr addrspace(1) constant [5 x i8] c"test\00", align 1
@_D6logger8settings12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, [16 x i8] } { i32 -2147483616, i32 0, ptr @_D6logger8settings4readFZv, [16 x i8] c"logger.settings\00" }
@_D6logger8settings11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D6logger8settings12__ModuleInfoZ to ptr), section "__minfo"
@.str.3 = private unnamed_addr addrspace(1) constant [17 x i8] c"logger.ring.Sink\00", align 1
@_D6logger4ring4Sink11__InterfaceZ = addrspace(1) global { i32, ptr } { i32 16, ptr addrspacecast (ptr addrspace(1) @.str.3 to ptr) }
@.str.4 = private unnamed_addr addrspace(1) constant [21 x i8] c"logger.ring.RingSink\00", align 1
@_D6logger4ring8RingSink7__ClassZ = addrspace(1) global { i32, ptr } { i32 20, ptr addrspacecast (ptr addrspace(1) @.str.4 to ptr) }
@_D6logger4ring12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, ptr, i32, [1 x ptr], i32, [1 x ptr], [12 x i8] } { i32 -2147480000, i32 0, ptr @_D6logger4ring5clearFZv, ptr @_D6logger4ring9keepsTextFZv, i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6logger8settings12__ModuleInfoZ to ptr)], i32 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6logger4ring8RingSink7__ClassZ to ptr)], [12 x i8] c"logger.ring\00" }
@_D6logger4ring11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D6logger4ring12__ModuleInfoZ to ptr), section "__minfo"
@_D6logger3app12__ModuleInfoZ = addrspace(1) global { i32, i32, ptr, i32, [2 x ptr], [11 x i8] } { i32 -2147482592, i32 0, ptr @_D6logger3app5greetFZv, i32 2, [2 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6logger4ring12__ModuleInfoZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6logger8settings12__ModuleInfoZ to ptr)], [11 x i8] c"logger.app\00" }
@_D6logger3app11__moduleRefZ = linkonce_odr hidden addrspace(1) global ptr addrspacecast (ptr addrspace(1) @_D6logger3app12__ModuleInfoZ to ptr), section "__minfo"
@llvm.used = appending addrspace(1) global [3 x ptr] [ptr addrspacecast (ptr addrspace(1) @_D6logger8settings11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6logger4ring11__moduleRefZ to ptr), ptr addrspacecast (ptr addrspace(1) @_D6logger3app11__moduleRefZ to ptr)], section "llvm.metadata"

define void @_D6logger8settings4readFZv() {
  store i32 4, ptr addrspace(1) @_D6logger8settings8capacityi, align 4
  ret void
}

define void @_D6logger4ring3putFPvZv(ptr %0) {
  %text = alloca ptr, align 4, addrspace(5)
  store ptr %0, ptr addrspace(5) %text, align 4
  %2 = load ptr, ptr addrspace(5) %text, align 4
  %3 = load i32, ptr addrspace(1) @_D6logger4ring4nexti, align 4
  %4 = getelementptr ptr, ptr addrspacecast (ptr addrspace(1) @_D6logger4ring5slotsG4Pv to ptr), i32 %3
  store ptr %2, ptr %4, align 4
  %5 = load i32, ptr addrspace(1) @_D6logger4ring4nexti, align 4
  %6 = add i32 %5, 1
  %7 = load i32, ptr addrspace(1) @_D6logger8settings8capacityi, align 4
  %8 = sub i32 %7, 1
  %9 = and i32 %6, %8
  store i32 %9, ptr addrspace(1) @_D6logger4ring4nexti, align 4
  ret void
}

define void @_D6logger4ring5clearFZv() {
  store i32 0, ptr addrspace(1) @_D6logger4ring4nexti, align 4
  ret void
}

define void @_D6logger4ring9keepsTextFZv() {
  call void @_D6logger4ring3putFPvZv(ptr addrspacecast (ptr addrspace(1) @.str.2 to ptr))
  ret void
}

define void @_D6logger3app5greetFZv() {
  %1 = load ptr, ptr addrspacecast (ptr addrspace(1) @_D6logger8settings6levelsG2Pv to ptr), align 4
  call void @_D6logger4ring3putFPvZv(ptr %1)
  ret void
}
