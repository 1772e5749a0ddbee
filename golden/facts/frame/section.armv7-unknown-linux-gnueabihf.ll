target datalayout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64"
target triple = "armv7-unknown-linux-gnueabihf"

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
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true"}
!5 = !{!"@measure", !"name=measure stack_size=48 symbol=measure"}
!6 = !{!"@measure.frame_instructions[0]", !"offset=8 op=def_cfa_offset"}
!7 = !{!"@measure.frame_instructions[1]", !"offset=-4 op=offset register=14"}
!8 = !{!"@measure.frame_instructions[2]", !"offset=-8 op=offset register=11"}
!9 = !{!"@measure.frame_instructions[3]", !"op=def_cfa_register register=11"}
!10 = !{!"@measure.variables[0]", !"line=2 name=x offset=-8 register=r11 slot=0"}
!11 = !{!"@measure.variables[1]", !"line=3 name=samples offset=0 register=sp slot=1"}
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
