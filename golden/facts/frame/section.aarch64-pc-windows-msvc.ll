target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-p:64:64-i32:32-i64:64-i128:128-n32:64-S128-Fn32"
target triple = "aarch64-pc-windows-msvc"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !15 {
  %x = alloca double, align 8
  %samples = alloca [4 x double], align 8
  store double %0, ptr %x, align 8, !dbg !21
    #dbg_declare(ptr %x, !22, !DIExpression(), !21)
  store [4 x double] zeroinitializer, ptr %samples, align 8, !dbg !23
    #dbg_declare(ptr %samples, !24, !DIExpression(), !23)
  call void @fill(ptr %samples), !dbg !28
  %2 = load double, ptr %x, align 8, !dbg !29
  %3 = load double, ptr @scale, align 8, !dbg !29
  %4 = fmul double %2, %3, !dbg !29
  ret double %4, !dbg !29
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9, !10, !11, !12, !13, !14}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 2, !"CodeView", i32 1}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true"}
!5 = !{!"@measure", !"name=measure stack_size=64 symbol=measure"}
!6 = !{!"@measure.variables[0]", !"line=2 name=x offset=40 register=sp slot=0"}
!7 = !{!"@measure.variables[1]", !"line=3 name=samples offset=8 register=sp slot=1"}
!8 = !{!"@measure.win_frame_instructions[0]", !"block=0 op=StackAlloc operands=64"}
!9 = !{!"@measure.win_frame_instructions[1]", !"block=0 op=SaveReg operands=30,48"}
!10 = !{!"@measure.win_frame_instructions[2]", !"block=0 op=PrologEnd"}
!11 = !{!"@measure.win_frame_instructions[3]", !"block=0 op=EpilogStart"}
!12 = !{!"@measure.win_frame_instructions[4]", !"block=0 op=SaveReg operands=30,48"}
!13 = !{!"@measure.win_frame_instructions[5]", !"block=0 op=StackAlloc operands=64"}
!14 = !{!"@measure.win_frame_instructions[6]", !"block=0 op=EpilogEnd"}
!15 = distinct !DISubprogram(name: "measure", scope: !16, file: !1, line: 2, type: !17, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !20)
!16 = !DIModule(scope: null, name: "facts.frame", file: !1)
!17 = !DISubroutineType(types: !18)
!18 = !{!19, !19}
!19 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!20 = !{}
!21 = !DILocation(line: 2, scope: !15)
!22 = !DILocalVariable(name: "x", arg: 1, scope: !15, file: !1, line: 2, type: !19)
!23 = !DILocation(line: 3, scope: !15)
!24 = !DILocalVariable(name: "samples", scope: !15, file: !1, line: 3, type: !25)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, size: 256, elements: !26)
!26 = !{!27}
!27 = !DISubrange(count: 4, lowerBound: 0)
!28 = !DILocation(line: 4, scope: !15)
!29 = !DILocation(line: 5, scope: !15)
