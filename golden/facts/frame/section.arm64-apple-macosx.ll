target datalayout = "e-m:o-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "arm64-apple-macosx"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !11 {
  %x = alloca double, align 8
  %samples = alloca [4 x double], align 8
  store double %0, ptr %x, align 8, !dbg !17
    #dbg_declare(ptr %x, !18, !DIExpression(), !17)
  store [4 x double] zeroinitializer, ptr %samples, align 8, !dbg !19
    #dbg_declare(ptr %samples, !20, !DIExpression(), !19)
  call void @fill(ptr %samples), !dbg !24
  %2 = load double, ptr %x, align 8, !dbg !25
  %3 = load double, ptr @scale, align 8, !dbg !25
  %4 = fmul double %2, %3, !dbg !25
  ret double %4, !dbg !25
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9, !10}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true"}
!5 = !{!"@measure", !"name=measure stack_size=64 symbol=_measure"}
!6 = !{!"@measure.frame_instructions[0]", !"offset=64 op=def_cfa_offset"}
!7 = !{!"@measure.frame_instructions[1]", !"offset=-8 op=offset register=30"}
!8 = !{!"@measure.frame_instructions[2]", !"offset=-16 op=offset register=29"}
!9 = !{!"@measure.variables[0]", !"line=2 name=x offset=40 register=sp slot=0"}
!10 = !{!"@measure.variables[1]", !"line=3 name=samples offset=8 register=sp slot=1"}
!11 = distinct !DISubprogram(name: "measure", scope: !12, file: !1, line: 2, type: !13, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !16)
!12 = !DIModule(scope: null, name: "facts.frame", file: !1)
!13 = !DISubroutineType(types: !14)
!14 = !{!15, !15}
!15 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!16 = !{}
!17 = !DILocation(line: 2, scope: !11)
!18 = !DILocalVariable(name: "x", arg: 1, scope: !11, file: !1, line: 2, type: !15)
!19 = !DILocation(line: 3, scope: !11)
!20 = !DILocalVariable(name: "samples", scope: !11, file: !1, line: 3, type: !21)
!21 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, size: 256, elements: !22)
!22 = !{!23}
!23 = !DISubrange(count: 4, lowerBound: 0)
!24 = !DILocation(line: 4, scope: !11)
!25 = !DILocation(line: 5, scope: !11)
