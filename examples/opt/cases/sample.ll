; Thread-local variables, with and without an initial value.

@calls = thread_local global i32 0
@step = thread_local global i64 2

define i64 @next(i64 %value) {
  %calls.address = call ptr @llvm.threadlocal.address.p0(ptr @calls)
  %calls = load i32, ptr %calls.address
  %more = add i32 %calls, 1
  store i32 %more, ptr %calls.address
  %step.address = call ptr @llvm.threadlocal.address.p0(ptr @step)
  %step = load i64, ptr %step.address
  %result = add i64 %value, %step
  ret i64 %result
}
