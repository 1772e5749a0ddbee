target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$_D1a1bQe12__ModuleInfoZ = comdat any

$_D1cQcQe12__ModuleInfoZ = comdat any

$_D3foo3barQiQg12__ModuleInfoZ = comdat any

$_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = comdat any

$_D1x12__ModuleInfo1y12__ModuleInfoZ = comdat any

@_D1a1bQe12__ModuleInfoZ = global { i32, i32, ptr, [6 x i8] } { i32 -2147483640, i32 0, ptr @"\01_D1a1bQe6__ctorZ", [6 x i8] c"a.b.a\00" }, comdat
@_D1a1bQe11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D1a1bQe12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@_D1cQcQe12__ModuleInfoZ = global { i32, i32, [6 x i8] } { i32 -2147483644, i32 0, [6 x i8] c"c.c.c\00" }, comdat
@_D1cQcQe11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D1cQcQe12__ModuleInfoZ }
@.str = private unnamed_addr constant [20 x i8] c"foo.bar.foo.bar.foo\00", align 1
@_D3foo3barQiQgQm7__ClassZ = global { i64, ptr } { i64 19, ptr @.str }
@_D3foo3barQiQg12__ModuleInfoZ = global { i32, i32, i64, [1 x ptr], [16 x i8] } { i32 -2147481596, i32 0, i64 1, [1 x ptr] [ptr @_D3foo3barQiQgQm7__ClassZ], [16 x i8] c"foo.bar.foo.bar\00" }, comdat
@_D3foo3barQiQg11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3foo3barQiQg12__ModuleInfoZ }
@_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ = global { i32, i32, [50 x i8] } { i32 -2147483644, i32 0, [50 x i8] c"abcdefghijklmnopqrstuvwx.abcdefghijklmnopqrstuvwx\00" }, comdat
@_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D24abcdefghijklmnopqrstuvwxQBa12__ModuleInfoZ }
@_D1x12__ModuleInfo1y12__ModuleInfoZ = global { i32, i32, [17 x i8] } { i32 -2147483644, i32 0, [17 x i8] c"x.__ModuleInfo.y\00" }, comdat
@_D1x12__ModuleInfo1y11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D1x12__ModuleInfo1y12__ModuleInfoZ }
@llvm.global_ctors = appending global [5 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D1a1bQe16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D1cQcQe16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D3foo3barQiQg16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D24abcdefghijklmnopqrstuvwxQBa16__moduleinfoCtorZ", ptr null }, { i32, ptr, ptr } { i32 65535, ptr @"\01_D1x12__ModuleInfo1y16__moduleinfoCtorZ", ptr null }]

define x86_vectorcallcc void @"\01_D1a1bQeQeFZv"() {
  ret void
}

define x86_vectorcallcc void @"\01_D1a1bQe1cFZv"() {
  ret void
}

define internal x86_vectorcallcc void @"\01_D1a1bQe6__ctorZ"() {
  call x86_vectorcallcc void @"\01_D1a1bQeQeFZv"()
  call x86_vectorcallcc void @"\01_D1a1bQe1cFZv"()
  ret void
}

define internal void @"\01_D1a1bQe16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D1a1bQe11__moduleRefZ, align 8
  store ptr @_D1a1bQe11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D1cQcQe16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D1cQcQe11__moduleRefZ, align 8
  store ptr @_D1cQcQe11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D3foo3barQiQg16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3foo3barQiQg11__moduleRefZ, align 8
  store ptr @_D3foo3barQiQg11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D24abcdefghijklmnopqrstuvwxQBa16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ, align 8
  store ptr @_D24abcdefghijklmnopqrstuvwxQBa11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}

define internal void @"\01_D1x12__ModuleInfo1y16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D1x12__ModuleInfo1y11__moduleRefZ, align 8
  store ptr @_D1x12__ModuleInfo1y11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
