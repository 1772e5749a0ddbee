target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10"
target triple = "spirv-unknown-unknown"

@_D1a1bQe12__ModuleInfoZ = addrspace(10) global { i32, i32, ptr, [6 x i8] } { i32 -2147483640, i32 0, ptr @_D1a1bQe6__ctorZ, [6 x i8] c"a.b.a\00" }
@_D1a1bQe11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D1a1bQe12__ModuleInfoZ to ptr) }
@_Dmodule_ref = external addrspace(10) global ptr
@_D1cQcQe12__ModuleInfoZ = addrspace(10) global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"c.c.c\00" }
@_D1cQcQe11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D1cQcQe12__ModuleInfoZ to ptr) }
@.str = private unnamed_addr addrspace(10) constant [20 x i8] c"foo.bar.foo.bar.foo\00", align 1
@_D3foo3barQiQgQm7__ClassZ = addrspace(10) global { i64, ptr } { i64 19, ptr addrspacecast (ptr addrspace(10) @.str to ptr) }
@_D3foo3barQiQg12__ModuleInfoZ = addrspace(10) global { i32, i32, i64, [1 x ptr], [16 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr addrspacecast (ptr addrspace(10) @_D3foo3barQiQgQm7__ClassZ to ptr)], [16 x i8] c"foo.bar.foo.bar\00" }
@_D3foo3barQiQg11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D3foo3barQiQg12__ModuleInfoZ to ptr) }
@_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = addrspace(10) global { i32, i32, [50 x i8] } { i32 -2147483644, i32 0, [50 x i8] c"abcdefghijklmnopqrstuvwx.abcdefghijklmnopqrstuvwx\00" }
@_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ to ptr) }
@_D1x12__ModuleInfo1y12__ModuleInfoZ = addrspace(10) global { i32, i32, [17 x i8] } { i32 -2147483644, i32 0, [17 x i8] c"x.__ModuleInfo.y\00" }
@_D1x12__ModuleInfo1y11__moduleRefZ = internal addrspace(10) global { ptr, ptr } { ptr null, ptr addrspacecast (ptr addrspace(10) @_D1x12__ModuleInfo1y12__ModuleInfoZ to ptr) }
@llvm.global_ctors = appending addrspace(10) global [5 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D1a1bQe16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D1cQcQe16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D3foo3barQiQg16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D24abcdefghijklmnopqrstuvwxQBa16__moduleinfoCtorZ, ptr null }, { i32, ptr, ptr } { i32 65535, ptr @_D1x12__ModuleInfo1y16__moduleinfoCtorZ, ptr null }]

define void @_D1a1bQeQeFZv() {
  ret void
}

define void @_D1a1bQe1cFZv() {
  ret void
}

define internal void @_D1a1bQe6__ctorZ() {
  call void @_D1a1bQeQeFZv()
  call void @_D1a1bQe1cFZv()
  ret void
}

define internal void @_D1a1bQe16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D1a1bQe11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D1a1bQe11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D1cQcQe16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D1cQcQe11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D1cQcQe11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D3foo3barQiQg16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D3foo3barQiQg11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D3foo3barQiQg11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D24abcdefghijklmnopqrstuvwxQBa16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}

define internal void @_D1x12__ModuleInfo1y16__moduleinfoCtorZ() {
  %1 = load ptr, ptr addrspace(10) @_Dmodule_ref, align 8
  store ptr %1, ptr addrspace(10) @_D1x12__ModuleInfo1y11__moduleRefZ, align 8
  store ptr addrspacecast (ptr addrspace(10) @_D1x12__ModuleInfo1y11__moduleRefZ to ptr), ptr addrspace(10) @_Dmodule_ref, align 8
  ret void
}
