target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-msvc"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !12 {
  %x = alloca double, align 8
  %samples = alloca [4 x double], align 8
  store double %0, ptr %x, align 8, !dbg !18
    #dbg_declare(ptr %x, !19, !DIExpression(), !18)
  store [4 x double] zeroinitializer, ptr %samples, align 8, !dbg !20
    #dbg_declare(ptr %samples, !21, !DIExpression(), !20)
  call void @fill(ptr %samples), !dbg !25
  %2 = load double, ptr %x, align 8, !dbg !26
  %3 = load double, ptr @scale, align 8, !dbg !26
  %4 = fmul double %2, %3, !dbg !26
  ret double %4, !dbg !26
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9, !10, !11}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true needs_fltused=true"}
!5 = !{!"@measure", !"name=measure stack_size=72 symbol=measure"}
!6 = !{!"@measure.variables[0]", !"line=2 name=x offset=64 register=rsp slot=0"}
!7 = !{!"@measure.variables[1]", !"line=3 name=samples offset=32 register=rsp slot=1"}
!8 = !{!"@measure.win_frame_instructions[0]", !"block=0 op=StackAlloc operands=72"}
!9 = !{!"@measure.win_frame_instructions[1]", !"block=0 op=EndPrologue"}
!10 = !{!"@measure.win_frame_instructions[2]", !"block=0 op=BeginEpilogue"}
!11 = !{!"@measure.win_frame_instructions[3]", !"block=0 op=EndEpilogue"}
!12 = distinct !DISubprogram(name: "measure", scope: !13, file: !1, line: 2, type: !14, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !17)
!13 = !DIModule(scope: null, name: "facts.frame", file: !1)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !16}
!16 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!17 = !{}
!18 = !DILocation(line: 2, scope: !12)
!19 = !DILocalVariable(name: "x", arg: 1, scope: !12, file: !1, line: 2, type: !16)
!20 = !DILocation(line: 3, scope: !12)
!21 = !DILocalVariable(name: "samples", scope: !12, file: !1, line: 3, type: !22)
!22 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 256, elements: !23)
!23 = !{!24}
!24 = !DISubrange(count: 4, lowerBound: 0)
!25 = !DILocation(line: 4, scope: !12)
!26 = !DILocation(line: 5, scope: !12)
