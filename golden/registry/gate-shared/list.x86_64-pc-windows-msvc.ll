target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

$"\01_D3app4fillFZv" = comdat any

$"\01_D3app5drainFZv" = comdat any

$"\01_D3app5flushFZv" = comdat any

$_D3app5drainFZ6__gateOi = comdat any

$_D3app5flushFZ6__gateOi = comdat any

$_D3app12__ModuleInfoZ = comdat any

@_D3app5drainFZ6__gateOi = weak_odr global i32 0, comdat, align 4
@_D3app5flushFZ6__gateOi = weak_odr global i32 0, comdat, align 4
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483552, i32 0, ptr @"\01_D3app13__shared_ctorZ", ptr @"\01_D3app13__shared_dtorZ", [4 x i8] c"app\00" }, comdat
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @"\01_D3app16__moduleinfoCtorZ", ptr null }]

define weak_odr x86_vectorcallcc void @"\01_D3app4fillFZv"() comdat {
  ret void
}

define weak_odr x86_vectorcallcc void @"\01_D3app5drainFZv"() comdat {
  %1 = load i32, ptr @_D3app5drainFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5drainFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define weak_odr x86_vectorcallcc void @"\01_D3app5flushFZv"() comdat {
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define x86_vectorcallcc void @"\01_D3app5setUpFZv"() {
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app13__shared_ctorZ"() {
  call x86_vectorcallcc void @"\01_D3app5setUpFZv"()
  call x86_vectorcallcc void @"\01_D3app4fillFZv"()
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 4
  %2 = add i32 %1, 1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 4
  %3 = load i32, ptr @_D3app5drainFZ6__gateOi, align 4
  %4 = add i32 %3, 1
  store i32 %4, ptr @_D3app5drainFZ6__gateOi, align 4
  ret void
}

define internal x86_vectorcallcc void @"\01_D3app13__shared_dtorZ"() {
  call x86_vectorcallcc void @"\01_D3app5flushFZv"()
  call x86_vectorcallcc void @"\01_D3app5drainFZv"()
  ret void
}

define internal void @"\01_D3app16__moduleinfoCtorZ"() {
  %1 = load ptr, ptr @_Dmodule_ref, align 8
  store ptr %1, ptr @_D3app11__moduleRefZ, align 8
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 8
  ret void
}
