target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

declare void @work()

declare i32 @decide()

define void @guarded() personality ptr @_except_handler3 {
  %exit = alloca i32, align 4
  invoke void @work() #0
          to label %returned unwind label %cleanup

returned:                                         ; preds = %0
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %0
  %1 = cleanuppad within none []
  invoke void @work() #0 [ "funclet"(token %1) ]
          to label %returned1 unwind label %dispatch

returned1:                                        ; preds = %cleanup
  cleanupret from %1 unwind label %dispatch

finally:                                          ; preds = %returned
  invoke void @work() #0
          to label %returned2 unwind label %dispatch

returned2:                                        ; preds = %finally
  br label %endfinally

endfinally:                                       ; preds = %returned2
  br label %endtry

dispatch:                                         ; preds = %finally, %returned1, %cleanup
  %2 = catchswitch within none [label %catch] unwind to caller

catch:                                            ; preds = %dispatch
  %3 = catchpad within %2 [ptr @decide]
  catchret from %3 to label %caught

caught:                                           ; preds = %catch
  br label %endtry

endtry:                                           ; preds = %caught, %endfinally
  ret void
}

declare i32 @_except_handler3(...)

attributes #0 = { noinline }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12}

!0 = !{!"module", !"personalities=_except_handler3"}
!1 = !{!"@guarded", !"name=guarded stack_size=44 symbol=_guarded"}
!2 = !{!"@guarded.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!3 = !{!"@guarded.frame_instructions[1]", !"offset=-8 op=offset register=5"}
!4 = !{!"@guarded.frame_instructions[2]", !"op=def_cfa_register register=5"}
!5 = !{!"@guarded.frame_instructions[3]", !"offset=-20 op=offset register=6"}
!6 = !{!"@guarded.frame_instructions[4]", !"offset=-16 op=offset register=7"}
!7 = !{!"@guarded.frame_instructions[5]", !"offset=-12 op=offset register=3"}
!8 = !{!"@guarded.frame_instructions[6]", !"offset=8 op=def_cfa_offset"}
!9 = !{!"@guarded.frame_instructions[7]", !"offset=-8 op=offset register=5"}
!10 = !{!"@guarded.personality", !"class=msvc_x86_seh name=_except_handler3"}
!11 = !{!"@guarded.win_eh.seh_handlers[0]", !"block=5 filter=decide kind=except state=0 to_state=-1"}
!12 = !{!"@guarded.win_eh.seh_handlers[1]", !"block=2 kind=finally state=1 to_state=0"}
