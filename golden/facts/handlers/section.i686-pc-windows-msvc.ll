target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$"??_R0H@8" = comdat any

@"??_7type_info@@6B@" = external global ptr
@"??_R0H@8" = linkonce_odr global { ptr, ptr, [3 x i8] } { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat

declare void @work(i32)

define void @guarded() personality ptr @__CxxFrameHandler3 {
  %exit = alloca i32, align 4
  %code = alloca i32, align 4
  invoke void @work(i32 1)
          to label %returned unwind label %dispatch

returned:                                         ; preds = %0
  br label %endtry

dispatch:                                         ; preds = %0
  %1 = catchswitch within none [label %catch, label %catch1] unwind label %cleanup

catch:                                            ; preds = %dispatch
  %2 = catchpad within %1 [ptr @"??_R0H@8", i32 0, ptr %code]
  %3 = load i32, ptr %code, align 4
  invoke void @work(i32 %3) [ "funclet"(token %2) ]
          to label %returned2 unwind label %cleanup

returned2:                                        ; preds = %catch
  catchret from %2 to label %caught

caught:                                           ; preds = %returned2
  br label %endtry

catch1:                                           ; preds = %dispatch
  %4 = catchpad within %1 [ptr null, i32 64, ptr null]
  catchret from %4 to label %caught3

caught3:                                          ; preds = %catch1
  br label %endtry

endtry:                                           ; preds = %caught3, %caught, %returned
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %catch, %dispatch
  %5 = cleanuppad within none []
  call void @work(i32 2) [ "funclet"(token %5) ]
  cleanupret from %5 unwind to caller

finally:                                          ; preds = %endtry
  call void @work(i32 2)
  br label %endfinally

endfinally:                                       ; preds = %finally
  ret void
}

declare i32 @__CxxFrameHandler3(...)

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23}

!0 = !{!"module", !"personalities=__CxxFrameHandler3"}
!1 = !{!"@guarded", !"name=guarded stack_size=44 symbol=_guarded"}
!2 = !{!"@guarded.address_taken_labels[0]", !"block=9"}
!3 = !{!"@guarded.address_taken_labels[1]", !"block=10"}
!4 = !{!"@guarded.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!5 = !{!"@guarded.frame_instructions[1]", !"offset=-8 op=offset register=5"}
!6 = !{!"@guarded.frame_instructions[2]", !"op=def_cfa_register register=5"}
!7 = !{!"@guarded.frame_instructions[3]", !"offset=-20 op=offset register=6"}
!8 = !{!"@guarded.frame_instructions[4]", !"offset=-16 op=offset register=7"}
!9 = !{!"@guarded.frame_instructions[5]", !"offset=-12 op=offset register=3"}
!10 = !{!"@guarded.frame_instructions[6]", !"offset=8 op=def_cfa_offset"}
!11 = !{!"@guarded.frame_instructions[7]", !"offset=-8 op=offset register=5"}
!12 = !{!"@guarded.frame_instructions[8]", !"offset=8 op=def_cfa_offset"}
!13 = !{!"@guarded.frame_instructions[9]", !"offset=-8 op=offset register=5"}
!14 = !{!"@guarded.frame_instructions[10]", !"offset=8 op=def_cfa_offset"}
!15 = !{!"@guarded.frame_instructions[11]", !"offset=-8 op=offset register=5"}
!16 = !{!"@guarded.personality", !"class=msvc_cxx name=__CxxFrameHandler3"}
!17 = !{!"@guarded.win_eh.states[0]", !"cleanup_block=8 state=0 to_state=-1"}
!18 = !{!"@guarded.win_eh.states[1]", !"state=1 to_state=0"}
!19 = !{!"@guarded.win_eh.states[2]", !"state=2 to_state=0"}
!20 = !{!"@guarded.win_eh.try_blocks[0]", !"catch_high=2 try_high=1 try_low=1"}
!21 = !{!"@guarded.win_eh.try_blocks[0].handlers[0]", !"adjectives=0 binds_object=true block=2 type=??_R0H@8"}
!22 = !{!"@guarded.win_eh.try_blocks[0].handlers[1]", !"adjectives=64 block=5"}
!23 = !{!"@__ehhandler$guarded", !"name=__ehhandler$guarded stack_size=0 symbol=___ehhandler$guarded"}
