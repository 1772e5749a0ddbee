target datalayout = "E-m:e-p:32:16:32-i8:8:8-i16:16:16-i32:16:32-n8:16:32-a:0:16-S16"
target triple = "m68k"

@_D3app5drainFZ6__gateOi = weak_odr global i32 0, align 2
@_D3app5flushFZ6__gateOi = weak_odr global i32 0, align 2
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, ptr, [4 x i8] } { i32 -2147483552, i32 0, ptr @_D3app13__shared_ctorZ, ptr @_D3app13__shared_dtorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = internal global { ptr, ptr } { ptr null, ptr @_D3app12__ModuleInfoZ }
@_Dmodule_ref = external global ptr
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_D3app16__moduleinfoCtorZ, ptr null }]

define weak_odr void @_D3app4fillFZv() {
  ret void
}

define weak_odr void @_D3app5drainFZv() {
  %1 = load i32, ptr @_D3app5drainFZ6__gateOi, align 2
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5drainFZ6__gateOi, align 2
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define weak_odr void @_D3app5flushFZv() {
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 2
  %2 = add i32 %1, -1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 2
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %gate.open, label %gate.shut

gate.shut:                                        ; preds = %0
  ret void

gate.open:                                        ; preds = %0
  ret void
}

define void @_D3app5setUpFZv() {
  ret void
}

define internal void @_D3app13__shared_ctorZ() {
  call void @_D3app5setUpFZv()
  call void @_D3app4fillFZv()
  %1 = load i32, ptr @_D3app5flushFZ6__gateOi, align 2
  %2 = add i32 %1, 1
  store i32 %2, ptr @_D3app5flushFZ6__gateOi, align 2
  %3 = load i32, ptr @_D3app5drainFZ6__gateOi, align 2
  %4 = add i32 %3, 1
  store i32 %4, ptr @_D3app5drainFZ6__gateOi, align 2
  ret void
}

define internal void @_D3app13__shared_dtorZ() {
  call void @_D3app5flushFZv()
  call void @_D3app5drainFZv()
  ret void
}

define internal void @_D3app16__moduleinfoCtorZ() {
  %1 = load ptr, ptr @_Dmodule_ref, align 2
  store ptr %1, ptr @_D3app11__moduleRefZ, align 2
  store ptr @_D3app11__moduleRefZ, ptr @_Dmodule_ref, align 2
  ret void
}
