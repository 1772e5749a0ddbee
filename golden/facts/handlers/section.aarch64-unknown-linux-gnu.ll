target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-unknown-linux-gnu"

@_ZTIi = external global ptr

declare void @work(i32)

define void @guarded() personality ptr @__gxx_personality_v0 {
  %exit = alloca i32, align 4
  %exception = alloca { ptr, i32 }, align 8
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
  %6 = load ptr, ptr %5, align 8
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
  %11 = load ptr, ptr %10, align 8
  %12 = call ptr @__cxa_begin_catch(ptr %11) #1
  call void @__cxa_end_catch() #1
  br label %endtry

endtry:                                           ; preds = %catch1, %returned3, %returned
  store i32 1, ptr %exit, align 4
  br label %finally

cleanup:                                          ; preds = %endcatch
  call void @work(i32 2)
  %13 = load { ptr, i32 }, ptr %exception, align 8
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
  store { ptr, i32 } %14, ptr %exception, align 8
  br label %dispatch

landing2:                                         ; preds = %catch
  %15 = landingpad { ptr, i32 }
          cleanup
  store { ptr, i32 } %15, ptr %exception, align 8
  br label %endcatch
}

declare i32 @__gxx_personality_v0(...)

; Function Attrs: nounwind memory(none)
declare i32 @llvm.eh.typeid.for.p0(ptr) #0

declare ptr @__cxa_begin_catch(ptr)

declare void @__cxa_end_catch()

attributes #0 = { nounwind memory(none) }
attributes #1 = { nounwind }

!irgate.facts = !{!0, !1, !2, !3, !4, !5, !6, !7, !8, !9, !10, !11, !12}

!0 = !{!"module", !"personalities=__gxx_personality_v0"}
!1 = !{!"module.stubs[0]", !"kind=pointer symbol=.L_ZTIi.DW.stub target=_ZTIi"}
!2 = !{!"@guarded", !"name=guarded stack_size=48 symbol=guarded type_infos=null,_ZTIi"}
!3 = !{!"@guarded.frame_instructions[0]", !"offset=48 op=def_cfa_offset"}
!4 = !{!"@guarded.frame_instructions[1]", !"offset=-16 op=offset register=30"}
!5 = !{!"@guarded.labels", !"L0=8 L1=16 L2=64 L3=68 L4=156 L5=172"}
!6 = !{!"@guarded.landing_pads[0]", !"label=L4"}
!7 = !{!"@guarded.landing_pads[0].catches[0]", !"type=_ZTIi type_id=2"}
!8 = !{!"@guarded.landing_pads[0].catches[1]", !"type_id=1"}
!9 = !{!"@guarded.landing_pads[0].ranges[0]", !"begin=L0 end=L1"}
!10 = !{!"@guarded.landing_pads[1]", !"cleanup=true label=L5"}
!11 = !{!"@guarded.landing_pads[1].ranges[0]", !"begin=L2 end=L3"}
!12 = !{!"@guarded.personality", !"class=gnu_cxx name=__gxx_personality_v0"}
