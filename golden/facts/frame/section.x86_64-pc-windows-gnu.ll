target datalayout = "e-m:w-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-windows-gnu"

@scale = external global double

declare void @fill(ptr)

define double @measure(double %0) !dbg !13 {
  %x = alloca double, align 8
  %samples = alloca [4 x double], align 8
  store double %0, ptr %x, align 8, !dbg !19
    #dbg_declare(ptr %x, !20, !DIExpression(), !19)
  store [4 x double] zeroinitializer, ptr %samples, align 8, !dbg !21
    #dbg_declare(ptr %samples, !22, !DIExpression(), !21)
  call void @fill(ptr %samples), !dbg !26
  %2 = load double, ptr %x, align 8, !dbg !27
  %3 = load double, ptr @scale, align 8, !dbg !27
  %4 = fmul double %2, %3, !dbg !27
  ret double %4, !dbg !27
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3}
!irgate.facts = !{!4, !5, !6, !7, !8, !9, !10, !11, !12}

!0 = distinct !DICompileUnit(language: DW_LANG_D, file: !1, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "facts/frame.d", directory: ".")
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"module", !"has_debug_info=true"}
!5 = !{!"module.stubs[0]", !"kind=pointer symbol=.refptr.scale target=scale"}
!6 = !{!"@measure", !"name=measure stack_size=72 symbol=measure"}
!7 = !{!"@measure.variables[0]", !"line=2 name=x offset=64 register=rsp slot=0"}
!8 = !{!"@measure.variables[1]", !"line=3 name=samples offset=32 register=rsp slot=1"}
!9 = !{!"@measure.win_frame_instructions[0]", !"block=0 op=StackAlloc operands=72"}
!10 = !{!"@measure.win_frame_instructions[1]", !"block=0 op=EndPrologue"}
!11 = !{!"@measure.win_frame_instructions[2]", !"block=0 op=BeginEpilogue"}
!12 = !{!"@measure.win_frame_instructions[3]", !"block=0 op=EndEpilogue"}
!13 = distinct !DISubprogram(name: "measure", scope: !14, file: !1, line: 2, type: !15, scopeLine: 2, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !18)
!14 = !DIModule(scope: null, name: "facts.frame", file: !1)
!15 = !DISubroutineType(types: !16)
!16 = !{!17, !17}
!17 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!18 = !{}
!19 = !DILocation(line: 2, scope: !13)
!20 = !DILocalVariable(name: "x", arg: 1, scope: !13, file: !1, line: 2, type: !17)
!21 = !DILocation(line: 3, scope: !13)
!22 = !DILocalVariable(name: "samples", scope: !13, file: !1, line: 3, type: !23)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 256, elements: !24)
!24 = !{!25}
!25 = !DISubrange(count: 4, lowerBound: 0)
!26 = !DILocation(line: 4, scope: !13)
!27 = !DILocation(line: 5, scope: !13)
