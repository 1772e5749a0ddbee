target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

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
  call void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %2) ]
  unreachable

allowed1:                                         ; preds = %filter
  %3 = catchpad within %1 [ptr @"??_R0N@8", i32 0, ptr null]
  call void @_CxxThrowException(ptr null, ptr null) #0 [ "funclet"(token %3) ]
  unreachable

unexpected:                                       ; preds = %filter
  %4 = catchpad within %1 [ptr null, i32 64, ptr null]
  call void @__std_terminate() #1 [ "funclet"(token %4) ]
  unreachable

endfilter:                                        ; preds = %returned
  ret void
}

declare i32 @__CxxFrameHandler3(...)

declare void @_CxxThrowException(ptr, ptr)

declare void @__std_terminate()

attributes #0 = { noreturn }
attributes #1 = { noreturn nounwind }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25}

!0 = !{!"module", !"personalities=__CxxFrameHandler3"}
!1 = !{!"@narrow", !"name=narrow stack_size=56 symbol=narrow"}
!2 = !{!"@narrow.labels", !"L0=18 L1=24"}
!3 = !{!"@narrow.personality", !"class=msvc_cxx name=__CxxFrameHandler3"}
!4 = !{!"@narrow.win_eh.ranges[0]", !"begin=L0 end=L1 state=0"}
!5 = !{!"@narrow.win_eh.states[0]", !"state=0 to_state=-1"}
!6 = !{!"@narrow.win_eh.states[1]", !"state=1 to_state=-1"}
!7 = !{!"@narrow.win_eh.try_blocks[0]", !"catch_high=1 try_high=0 try_low=0"}
!8 = !{!"@narrow.win_eh.try_blocks[0].handlers[0]", !"adjectives=0 block=2 type=??_R0H@8"}
!9 = !{!"@narrow.win_eh.try_blocks[0].handlers[1]", !"adjectives=0 block=3 type=??_R0N@8"}
!10 = !{!"@narrow.win_eh.try_blocks[0].handlers[2]", !"adjectives=64 block=4"}
!11 = !{!"@narrow.win_frame_instructions[0]", !"block=0 op=PushReg operands=rbp"}
!12 = !{!"@narrow.win_frame_instructions[1]", !"block=0 op=StackAlloc operands=48"}
!13 = !{!"@narrow.win_frame_instructions[2]", !"block=0 op=SetFrame operands=rbp,48"}
!14 = !{!"@narrow.win_frame_instructions[3]", !"block=0 op=EndPrologue"}
!15 = !{!"@narrow.win_frame_instructions[4]", !"block=1 op=BeginEpilogue"}
!16 = !{!"@narrow.win_frame_instructions[5]", !"block=1 op=EndEpilogue"}
!17 = !{!"@narrow.win_frame_instructions[6]", !"block=2 op=PushReg operands=rbp"}
!18 = !{!"@narrow.win_frame_instructions[7]", !"block=2 op=StackAlloc operands=32"}
!19 = !{!"@narrow.win_frame_instructions[8]", !"block=2 op=EndPrologue"}
!20 = !{!"@narrow.win_frame_instructions[9]", !"block=3 op=PushReg operands=rbp"}
!21 = !{!"@narrow.win_frame_instructions[10]", !"block=3 op=StackAlloc operands=32"}
!22 = !{!"@narrow.win_frame_instructions[11]", !"block=3 op=EndPrologue"}
!23 = !{!"@narrow.win_frame_instructions[12]", !"block=4 op=PushReg operands=rbp"}
!24 = !{!"@narrow.win_frame_instructions[13]", !"block=4 op=StackAlloc operands=32"}
!25 = !{!"@narrow.win_frame_instructions[14]", !"block=4 op=EndPrologue"}
