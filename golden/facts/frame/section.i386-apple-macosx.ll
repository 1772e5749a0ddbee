target datalayout = "e-m:o-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:128-n8:16:32-S128"
target triple = "i386-apple-macosx"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !10 {
  %x = alloca double, align 4
  %samples = alloca [4 x double], align 4
  store double %0, ptr %x, align 4, !dbg !16
    #dbg_declare(ptr %x, !17, !DIExpression(), !16)
  store [4 x double] zeroinitializer, ptr %samples, align 4, !dbg !18
    #dbg_declare(ptr %samples, !19, !DIExpression(), !18)
  call void @fill(ptr %samples), !dbg !23
  %2 = load double, ptr %x, align 4, !dbg !24
  %3 = load double, ptr @scale, align 4, !dbg !24
  %4 = fmul double %2, %3, !dbg !24
  ret double %4, !dbg !24
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true"}
!5 = !{!"module.stubs[0]", !"kind=pointer symbol=L_scale$non_lazy_ptr target=_scale"}
!6 = !{!"@measure", !"name=measure stack_size=44 symbol=_measure"}
!7 = !{!"@measure.frame_instructions[0]", !"offset=48 op=def_cfa_offset"}
!8 = !{!"@measure.variables[0]", !"line=2 name=x offset=48 register=esp slot=-1"}
!9 = !{!"@measure.variables[1]", !"line=3 name=samples offset=12 register=esp slot=1"}
!10 = distinct !DISubprogram(name: "measure", scope: !11, file: !1, line: 2, type: !12, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !15)
!11 = !DIModule(scope: null, name: "facts.frame", file: !1)
!12 = !DISubroutineType(types: !13)
!13 = !{!14, !14}
!14 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!15 = !{}
!16 = !DILocation(line: 2, scope: !10)
!17 = !DILocalVariable(name: "x", arg: 1, scope: !10, file: !1, line: 2, type: !14)
!18 = !DILocation(line: 3, scope: !10)
!19 = !DILocalVariable(name: "samples", scope: !10, file: !1, line: 3, type: !20)
!20 = !DICompositeType(tag: DW_TAG_array_type, baseType: !14, size: 256, elements: !21)
!21 = !{!22}
!22 = !DISubrange(count: 4, lowerBound: 0)
!23 = !DILocation(line: 4, scope: !10)
!24 = !DILocation(line: 5, scope: !10)
