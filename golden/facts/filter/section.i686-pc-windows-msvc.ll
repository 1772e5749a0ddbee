target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

$"??_R0H@8" = comdat any

$"??_R0N@8" = comdat any

@"??_7type_info@@6B@" = external global ptr
@"??_R0H@8" = linkonce_odr global { ptr, ptr, [3 x i8] } { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".H\00" }, comdat
@"??_R0N@8" = linkonce_odr global { ptr, ptr, [3 x i8] } { ptr @"??_7type_info@@6B@", ptr null, [3 x i8] c".N\00" }, comdat

declare void @work()

define void @narrow() personality ptr @__CxxFrameHandler3 {
  invoke void @work()
          to label %returned unwind label %filter

returned:                                         ; preds = %0
  br label %endfilter

filter:                                           ; preds = %0
  %1 = catchswitch within none [label %allowed, label %allowed1, label %unexpected] unwind to caller

allowed:                                          ; preds = %filter
  %2 = catchpad within %1 [ptr @"??_R0H@8", i32 0, ptr null]
  call x86_stdcallcc void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %2) ]
  unreachable

allowed1:                                         ; preds = %filter
  %3 = catchpad within %1 [ptr @"??_R0N@8", i32 0, ptr null]
  call x86_stdcallcc void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %3) ]
  unreachable

unexpected:                                       ; preds = %filter
  %4 = catchpad within %1 [ptr null, i32 64, ptr null]
  call void @__std_terminate() #1 [ "funclet"(token %4) ]
  unreachable

endfilter:                                        ; preds = %returned
  ret void
}

declare i32 @__CxxFrameHandler3(...)

declare x86_stdcallcc void @_CxxThrowException(ptr, ptr)

declare void @__std_terminate()

attributes #0 = { noreturn }
attributes #1 = { noreturn nounwind }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21}

!0 = !{!"module", !"personalities=__CxxFrameHandler3"}
!1 = !{!"@narrow", !"name=narrow stack_size=40 symbol=_narrow"}
!2 = !{!"@narrow.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!3 = !{!"@narrow.frame_instructions[1]", !"offset=-8 op=offset register=5"}
!4 = !{!"@narrow.frame_instructions[2]", !"op=def_cfa_register register=5"}
!5 = !{!"@narrow.frame_instructions[3]", !"offset=-20 op=offset register=6"}
!6 = !{!"@narrow.frame_instructions[4]", !"offset=-16 op=offset register=7"}
!7 = !{!"@narrow.frame_instructions[5]", !"offset=-12 op=offset register=3"}
!8 = !{!"@narrow.frame_instructions[6]", !"offset=8 op=def_cfa_offset"}
!9 = !{!"@narrow.frame_instructions[7]", !"offset=-8 op=offset register=5"}
!10 = !{!"@narrow.frame_instructions[8]", !"offset=8 op=def_cfa_offset"}
!11 = !{!"@narrow.frame_instructions[9]", !"offset=-8 op=offset register=5"}
!12 = !{!"@narrow.frame_instructions[10]", !"offset=8 op=def_cfa_offset"}
!13 = !{!"@narrow.frame_instructions[11]", !"offset=-8 op=offset register=5"}
!14 = !{!"@narrow.personality", !"class=msvc_cxx name=__CxxFrameHandler3"}
!15 = !{!"@narrow.win_eh.states[0]", !"state=0 to_state=-1"}
!16 = !{!"@narrow.win_eh.states[1]", !"state=1 to_state=-1"}
!17 = !{!"@narrow.win_eh.try_blocks[0]", !"catch_high=1 try_high=0 try_low=0"}
!18 = !{!"@narrow.win_eh.try_blocks[0].handlers[0]", !"adjectives=0 block=2 type=??_R0H@8"}
!19 = !{!"@narrow.win_eh.try_blocks[0].handlers[1]", !"adjectives=0 block=3 type=??_R0N@8"}
!20 = !{!"@narrow.win_eh.try_blocks[0].handlers[2]", !"adjectives=64 block=4"}
!21 = !{!"@__ehhandler$narrow", !"name=__ehhandler$narrow stack_size=0 symbol=___ehhandler$narrow"}
