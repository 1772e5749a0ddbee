target datalayout = "e-m:o-p:32:32-Fi8-f64:32:64-v64:32:64-v128:32:128-a:0:32-n32-S32"
target triple = "armv7-apple-ios"

@_ZTIi = external global ptr

declare void @work(i32)

define void @guarded() personality ptr @__gxx_personality_sj0 {
  %exit = alloca i32, align 4
  %exception = alloca { ptr, i32 }, align 4
  %code = alloca i32, align 4
  invoke void @work(i32 1)
          to label %returned unwind label %landing

returned:                                         ; preds = %0
  br label %endtry

dispatch:                                         ; preds = %landing
  %1 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 1
  %2 = load i32, ptr %1, align 4
  %3 = call i32 @llvm.eh.typeid.for.p0(ptr @_ZTIi)
  %4 = icmp eq i32 %2, %3
  br i1 %4, label %catch, label %unmatched

unmatched:                                        ; preds = %dispatch
  br label %catch1

catch:                                            ; preds = %dispatch
  %5 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %6 = load ptr, ptr %5, align 4
  %7 = call ptr @__cxa_begin_catch(ptr %6) #1
  %8 = load i32, ptr %7, align 4
  store i32 %8, ptr %code, align 4
  %9 = load i32, ptr %code, align 4
  invoke void @work(i32 %9)
          to label %returned3 unwind label %landing2

returned3:                                        ; preds = %catch
  call void @__cxa_end_catch() #1
  br label %endtry

endcatch:                                         ; preds = %landing2
  call void @__cxa_end_catch() #1
  br label %cleanup

catch1:                                           ; preds = %unmatched
  %10 = getelementptr inbounds nuw { ptr, i32 }, ptr %exception, i32 0, i32 0
  %11 = load ptr, ptr %10, align 4
  %12 = call ptr @__cxa_begin_catch(ptr %11) #1
  call void @__cxa_end_catch() #1
  br label %endtry

endtry:                                           ; preds = %catch1, %returned3, %returned
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %endcatch
  call void @work(i32 2)
  %13 = load { ptr, i32 }, ptr %exception, align 4
  resume { ptr, i32 } %13

finally:                                          ; preds = %endtry
  call void @work(i32 2)
  br label %endfinally

endfinally:                                       ; preds = %finally
  ret void

landing:                                          ; preds = %0
  %14 = landingpad { ptr, i32 }
          catch ptr @_ZTIi
          catch ptr null
  store { ptr, i32 } %14, ptr %exception, align 4
  br label %dispatch

landing2:                                         ; preds = %catch
  %15 = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %15, ptr %exception, align 4
  br label %endcatch
}

declare i32 @__gxx_personality_sj0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #0

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29}

!0 = !{!"module", !"personalities=__gxx_personality_sj0"}
!1 = !{!"module.stubs[0]", !"kind=pointer symbol=L__ZTIi$non_lazy_ptr target=__ZTIi"}
!2 = !{!"module.stubs[1]", !"kind=pointer symbol=L___gxx_personality_sj0$non_lazy_ptr target=___gxx_personality_sj0"}
!3 = !{!"@guarded", !"name=guarded stack_size=168 symbol=_guarded type_infos=null,_ZTIi"}
!4 = !{!"@guarded.frame_instructions[0]", !"offset=32 op=def_cfa_offset"}
!5 = !{!"@guarded.frame_instructions[1]", !"offset=-4 op=offset register=14"}
!6 = !{!"@guarded.frame_instructions[2]", !"offset=-8 op=offset register=7"}
!7 = !{!"@guarded.frame_instructions[3]", !"offset=-12 op=offset register=6"}
!8 = !{!"@guarded.frame_instructions[4]", !"offset=-16 op=offset register=5"}
!9 = !{!"@guarded.frame_instructions[5]", !"offset=-20 op=offset register=4"}
!10 = !{!"@guarded.frame_instructions[6]", !"offset=-24 op=offset register=11"}
!11 = !{!"@guarded.frame_instructions[7]", !"offset=-28 op=offset register=10"}
!12 = !{!"@guarded.frame_instructions[8]", !"offset=-32 op=offset register=8"}
!13 = !{!"@guarded.frame_instructions[9]", !"offset=8 op=def_cfa register=7"}
!14 = !{!"@guarded.frame_instructions[10]", !"offset=-40 op=offset register=271"}
!15 = !{!"@guarded.frame_instructions[11]", !"offset=-48 op=offset register=270"}
!16 = !{!"@guarded.frame_instructions[12]", !"offset=-56 op=offset register=269"}
!17 = !{!"@guarded.frame_instructions[13]", !"offset=-64 op=offset register=268"}
!18 = !{!"@guarded.frame_instructions[14]", !"offset=-72 op=offset register=267"}
!19 = !{!"@guarded.frame_instructions[15]", !"offset=-80 op=offset register=266"}
!20 = !{!"@guarded.frame_instructions[16]", !"offset=-88 op=offset register=265"}
!21 = !{!"@guarded.frame_instructions[17]", !"offset=-96 op=offset register=264"}
!22 = !{!"@guarded.labels", !"L0=88 L1=92 L2=148 L3=152 L4=268 L5=288"}
!23 = !{!"@guarded.landing_pads[0]", !"call_sites=1 label=L4"}
!24 = !{!"@guarded.landing_pads[0].catches[0]", !"type=_ZTIi type_id=2"}
!25 = !{!"@guarded.landing_pads[0].catches[1]", !"type_id=1"}
!26 = !{!"@guarded.landing_pads[0].ranges[0]", !"begin=L0 call_site=1 end=L1"}
!27 = !{!"@guarded.landing_pads[1]", !"call_sites=2 cleanup=true label=L5"}
!28 = !{!"@guarded.landing_pads[1].ranges[0]", !"begin=L2 call_site=2 end=L3"}
!29 = !{!"@guarded.personality", !"class=gnu_cxx_sjlj name=__gxx_personality_sj0"}
