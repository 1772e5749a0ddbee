target datalayout = "e-m:x-p:32:32-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32-a:0:32-S32"
target triple = "i686-pc-windows-msvc"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !16 {
  %x = alloca double, align 8
  %samples = alloca [4 x double], align 8
  store double %0, ptr %x, align 8, !dbg !22
    #dbg_declare(ptr %x, !23, !DIExpression(), !22)
  store [4 x double] zeroinitializer, ptr %samples, align 8, !dbg !24
    #dbg_declare(ptr %samples, !25, !DIExpression(), !24)
  call void @fill(ptr %samples), !dbg !29
  %2 = load double, ptr %x, align 8, !dbg !30
  %3 = load double, ptr @scale, align 8, !dbg !30
  %4 = fmul double %2, %3, !dbg !30
  ret double %4, !dbg !30
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14, !15}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true needs_fltused=true"}
!5 = !{!"@measure", !"name=measure stack_size=52 symbol=_measure"}
!6 = !{!"@measure.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!7 = !{!"@measure.frame_instructions[1]", !"offset=-8 op=offset register=5"}
!8 = !{!"@measure.frame_instructions[2]", !"op=def_cfa_register register=5"}
!9 = !{!"@measure.variables[0]", !"line=2 name=x offset=40 register=esp slot=0"}
!10 = !{!"@measure.variables[1]", !"line=3 name=samples offset=8 register=esp slot=1"}
!11 = !{!"@measure.win_frame_instructions[0]", !"block=0 op=PushReg operands=ebp"}
!12 = !{!"@measure.win_frame_instructions[1]", !"block=0 op=SetFrame operands=ebp,0"}
!13 = !{!"@measure.win_frame_instructions[2]", !"block=0 op=StackAlign operands=8"}
!14 = !{!"@measure.win_frame_instructions[3]", !"block=0 op=StackAlloc operands=48"}
!15 = !{!"@measure.win_frame_instructions[4]", !"block=0 op=EndPrologue"}
!16 = distinct !DISubprogram(name: "measure", scope: !17, file: !1, line: 2, type: !18, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !21)
!17 = !DIModule(scope: null, name: "facts.frame", file: !1)
!18 = !DISubroutineType(types: !19)
!19 = !{!20, !20}
!20 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!21 = !{}
!22 = !DILocation(line: 2, scope: !16)
!23 = !DILocalVariable(name: "x", arg: 1, scope: !16, file: !1, line: 2, type: !20)
!24 = !DILocation(line: 3, scope: !16)
!25 = !DILocalVariable(name: "samples", scope: !16, file: !1, line: 3, type: !26)
!26 = !DICompositeType(tag: DW_TAG_array_type, baseType: !20, size: 256, elements: !27)
!27 = !{!28}
!28 = !DISubrange(count: 4, lowerBound: 0)
!29 = !DILocation(line: 4, scope: !16)
!30 = !DILocation(line: 5, scope: !16)
