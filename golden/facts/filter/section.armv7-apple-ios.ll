target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "armv7-apple-ios"

@_ZTIi = external global ptr
@_ZTId = external global ptr

declare void @work()

define void @narrow() personality ptr @__gxx_personality_sj0 {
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

declare i32 @__gxx_personality_sj0(...)

declare void @__cxa_call_unexpected(ptr)

attributes #0 = { noreturn }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29}

!0 = !{!"module", !"personalities=__gxx_personality_sj0"}
!1 = !{!"module.stubs[0]", !"kind=pointer symbol=L__ZTId$non_lazy_ptr target=__ZTId"}
!2 = !{!"module.stubs[1]", !"kind=pointer symbol=L__ZTIi$non_lazy_ptr target=__ZTIi"}
!3 = !{!"module.stubs[2]", !"kind=pointer symbol=L___gxx_personality_sj0$non_lazy_ptr target=___gxx_personality_sj0"}
!4 = !{!"@narrow", !"filter_ids=1,2,0 name=narrow stack_size=160 symbol=_narrow type_infos=_ZTIi,_ZTId"}
!5 = !{!"@narrow.frame_instructions[0]", !"offset=32 op=def_cfa_offset"}
!6 = !{!"@narrow.frame_instructions[1]", !"offset=-4 op=offset register=14"}
!7 = !{!"@narrow.frame_instructions[2]", !"offset=-8 op=offset register=7"}
!8 = !{!"@narrow.frame_instructions[3]", !"offset=-12 op=offset register=6"}
!9 = !{!"@narrow.frame_instructions[4]", !"offset=-16 op=offset register=5"}
!10 = !{!"@narrow.frame_instructions[5]", !"offset=-20 op=offset register=4"}
!11 = !{!"@narrow.frame_instructions[6]", !"offset=-24 op=offset register=11"}
!12 = !{!"@narrow.frame_instructions[7]", !"offset=-28 op=offset register=10"}
!13 = !{!"@narrow.frame_instructions[8]", !"offset=-32 op=offset register=8"}
!14 = !{!"@narrow.frame_instructions[9]", !"offset=8 op=def_cfa register=7"}
!15 = !{!"@narrow.frame_instructions[10]", !"offset=-40 op=offset register=271"}
!16 = !{!"@narrow.frame_instructions[11]", !"offset=-48 op=offset register=270"}
!17 = !{!"@narrow.frame_instructions[12]", !"offset=-56 op=offset register=269"}
!18 = !{!"@narrow.frame_instructions[13]", !"offset=-64 op=offset register=268"}
!19 = !{!"@narrow.frame_instructions[14]", !"offset=-72 op=offset register=267"}
!20 = !{!"@narrow.frame_instructions[15]", !"offset=-80 op=offset register=266"}
!21 = !{!"@narrow.frame_instructions[16]", !"offset=-88 op=offset register=265"}
!22 = !{!"@narrow.frame_instructions[17]", !"offset=-96 op=offset register=264"}
!23 = !{!"@narrow.labels", !"L0=88 L1=92 L2=168"}
!24 = !{!"@narrow.landing_pads[0]", !"call_sites=1 label=L2"}
!25 = !{!"@narrow.landing_pads[0].filters[0]", !"filter_id=-1"}
!26 = !{!"@narrow.landing_pads[0].filters[0].types[0]", !"type=_ZTIi type_id=1"}
!27 = !{!"@narrow.landing_pads[0].filters[0].types[1]", !"type=_ZTId type_id=2"}
!28 = !{!"@narrow.landing_pads[0].ranges[0]", !"begin=L0 call_site=1 end=L1"}
!29 = !{!"@narrow.personality", !"class=gnu_cxx_sjlj name=__gxx_personality_sj0"}
