target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

declare void @work()

declare i32 @decide()

define void @guarded() personality ptr @__C_specific_handler {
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

declare i32 @__C_specific_handler(...)

attributes #0 = { noinline }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21}

!0 = !{!"module", !"personalities=__C_specific_handler"}
!1 = !{!"@guarded", !"name=guarded stack_size=48 symbol=guarded"}
!2 = !{!"@guarded.labels", !"L0=20 L1=24 L2=36 L3=40 L4=76 L5=80"}
!3 = !{!"@guarded.personality", !"class=msvc_table_seh name=__C_specific_handler"}
!4 = !{!"@guarded.win_eh.ranges[0]", !"begin=L0 end=L1 state=1"}
!5 = !{!"@guarded.win_eh.ranges[1]", !"begin=L2 end=L3 state=0"}
!6 = !{!"@guarded.win_eh.ranges[2]", !"begin=L4 end=L5 state=0"}
!7 = !{!"@guarded.win_eh.seh_handlers[0]", !"block=3 filter=decide kind=except state=0 to_state=-1"}
!8 = !{!"@guarded.win_eh.seh_handlers[1]", !"block=6 kind=finally state=1 to_state=0"}
!9 = !{!"@guarded.win_frame_instructions[0]", !"block=0 op=StackAlloc operands=48"}
!10 = !{!"@guarded.win_frame_instructions[1]", !"block=0 op=SaveFPLR operands=16"}
!11 = !{!"@guarded.win_frame_instructions[2]", !"block=0 op=AddFP operands=16"}
!12 = !{!"@guarded.win_frame_instructions[3]", !"block=0 op=PrologEnd"}
!13 = !{!"@guarded.win_frame_instructions[4]", !"block=5 op=EpilogStart"}
!14 = !{!"@guarded.win_frame_instructions[5]", !"block=5 op=SaveFPLR operands=16"}
!15 = !{!"@guarded.win_frame_instructions[6]", !"block=5 op=StackAlloc operands=48"}
!16 = !{!"@guarded.win_frame_instructions[7]", !"block=5 op=EpilogEnd"}
!17 = !{!"@guarded.win_frame_instructions[8]", !"block=6 op=SaveFPLR_X operands=-16"}
!18 = !{!"@guarded.win_frame_instructions[9]", !"block=6 op=PrologEnd"}
!19 = !{!"@guarded.win_frame_instructions[10]", !"block=7 op=EpilogStart"}
!20 = !{!"@guarded.win_frame_instructions[11]", !"block=7 op=SaveFPLR_X operands=-16"}
!21 = !{!"@guarded.win_frame_instructions[12]", !"block=7 op=EpilogEnd"}
