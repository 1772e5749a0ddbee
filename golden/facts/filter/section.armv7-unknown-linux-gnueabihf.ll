target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

@_ZTIi = external global ptr
@_ZTId = external global ptr

declare void @work()

define void @narrow() personality ptr @__gxx_personality_v0 {
  %exception = alloca { ptr, i32 }, align 4
  invoke void @work()
          to label %returned unwind label %landing

returned:                                         ; preds = %0
  br label %endfilter

filter:                                           ; preds = %landing
  %1 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 1
  %2 = load i32, ptr %1, align 4
  %3 = icmp slt i32 %2, 0
  br i1 %3, label %unexpected, label %allowed

unexpected:                                       ; preds = %filter
  %4 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %5 = load ptr, ptr %4, align 4
  call void @__cxa_call_unexpected(ptr %5) #0
  unreachable

allowed:                                          ; preds = %filter
  %6 = load { ptr, i32 }, ptr %exception, align 4
  resume { ptr, i32 } %6

endfilter:                                        ; preds = %returned
  ret void

landing:                                          ; preds = %0
  %7 = landingpad { ptr, i32 }
          filter [2 x ptr] [ptr @_ZTIi, ptr @_ZTId]
  store { ptr, i32 } %7, ptr %exception, align 4
  br label %filter
}

declare i32 @__gxx_personality_v0(...)

declare void @__cxa_call_unexpected(ptr)

attributes #0 = { noreturn }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12}

!0 = !{!"module", !"personalities=__gxx_personality_v0"}
!1 = !{!"@narrow", !"filter_ids=1,2,0 name=narrow stack_size=16 symbol=narrow type_infos=_ZTIi,_ZTId"}
!2 = !{!"@narrow.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!3 = !{!"@narrow.frame_instructions[1]", !"offset=-4 op=offset register=14"}
!4 = !{!"@narrow.frame_instructions[2]", !"offset=-8 op=offset register=11"}
!5 = !{!"@narrow.frame_instructions[3]", !"op=def_cfa_register register=11"}
!6 = !{!"@narrow.labels", !"L0=12 L1=16 L2=56"}
!7 = !{!"@narrow.landing_pads[0]", !"label=L2"}
!8 = !{!"@narrow.landing_pads[0].filters[0]", !"filter_id=-1"}
!9 = !{!"@narrow.landing_pads[0].filters[0].types[0]", !"type=_ZTIi type_id=1"}
!10 = !{!"@narrow.landing_pads[0].filters[0].types[1]", !"type=_ZTId type_id=2"}
!11 = !{!"@narrow.landing_pads[0].ranges[0]", !"begin=L0 end=L1"}
!12 = !{!"@narrow.personality", !"class=gnu_cxx name=__gxx_personality_v0"}
