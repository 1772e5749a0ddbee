target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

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

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36}

!0 = !{!"module", !"personalities=__CxxFrameHandler3"}
!1 = !{!"@guarded", !"name=guarded stack_size=48 symbol=guarded"}
!2 = !{!"@guarded.address_taken_labels[0]", !"block=2"}
!3 = !{!"@guarded.address_taken_labels[1]", !"block=3"}
!4 = !{!"@guarded.labels", !"L0=20 L1=28 L2=80 L3=84"}
!5 = !{!"@guarded.personality", !"class=msvc_cxx name=__CxxFrameHandler3"}
!6 = !{!"@guarded.win_eh.ranges[0]", !"begin=L0 end=L1 state=1"}
!7 = !{!"@guarded.win_eh.ranges[1]", !"begin=L2 end=L3 state=2"}
!8 = !{!"@guarded.win_eh.states[0]", !"cleanup_block=8 state=0 to_state=-1"}
!9 = !{!"@guarded.win_eh.states[1]", !"state=1 to_state=0"}
!10 = !{!"@guarded.win_eh.states[2]", !"state=2 to_state=0"}
!11 = !{!"@guarded.win_eh.try_blocks[0]", !"catch_high=2 try_high=1 try_low=1"}
!12 = !{!"@guarded.win_eh.try_blocks[0].handlers[0]", !"adjectives=0 binds_object=true block=5 type=??_R0H@8"}
!13 = !{!"@guarded.win_eh.try_blocks[0].handlers[1]", !"adjectives=64 block=7"}
!14 = !{!"@guarded.win_frame_instructions[0]", !"block=0 op=StackAlloc operands=48"}
!15 = !{!"@guarded.win_frame_instructions[1]", !"block=0 op=SaveFPLR operands=16"}
!16 = !{!"@guarded.win_frame_instructions[2]", !"block=0 op=AddFP operands=16"}
!17 = !{!"@guarded.win_frame_instructions[3]", !"block=0 op=PrologEnd"}
!18 = !{!"@guarded.win_frame_instructions[4]", !"block=4 op=EpilogStart"}
!19 = !{!"@guarded.win_frame_instructions[5]", !"block=4 op=SaveFPLR operands=16"}
!20 = !{!"@guarded.win_frame_instructions[6]", !"block=4 op=StackAlloc operands=48"}
!21 = !{!"@guarded.win_frame_instructions[7]", !"block=4 op=EpilogEnd"}
!22 = !{!"@guarded.win_frame_instructions[8]", !"block=5 op=SaveFPLR_X operands=-16"}
!23 = !{!"@guarded.win_frame_instructions[9]", !"block=5 op=PrologEnd"}
!24 = !{!"@guarded.win_frame_instructions[10]", !"block=6 op=EpilogStart"}
!25 = !{!"@guarded.win_frame_instructions[11]", !"block=6 op=SaveFPLR_X operands=-16"}
!26 = !{!"@guarded.win_frame_instructions[12]", !"block=6 op=EpilogEnd"}
!27 = !{!"@guarded.win_frame_instructions[13]", !"block=7 op=SaveFPLR_X operands=-16"}
!28 = !{!"@guarded.win_frame_instructions[14]", !"block=7 op=PrologEnd"}
!29 = !{!"@guarded.win_frame_instructions[15]", !"block=7 op=EpilogStart"}
!30 = !{!"@guarded.win_frame_instructions[16]", !"block=7 op=SaveFPLR_X operands=-16"}
!31 = !{!"@guarded.win_frame_instructions[17]", !"block=7 op=EpilogEnd"}
!32 = !{!"@guarded.win_frame_instructions[18]", !"block=8 op=SaveFPLR_X operands=-16"}
!33 = !{!"@guarded.win_frame_instructions[19]", !"block=8 op=PrologEnd"}
!34 = !{!"@guarded.win_frame_instructions[20]", !"block=8 op=EpilogStart"}
!35 = !{!"@guarded.win_frame_instructions[21]", !"block=8 op=SaveFPLR_X operands=-16"}
!36 = !{!"@guarded.win_frame_instructions[22]", !"block=8 op=EpilogEnd"}
