target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_D3opt4mlir5limiti = local_unnamed_addr global i32 9, !dbg !0
@_D3opt4mlir12__ModuleInfoZ = global { i32, i32, [9 x i8] } { i32 -2147483644, i32 0, [9 x i8] c"opt.mlir\00" }
@_D3opt4mlir11__moduleRefZ = linkonce_odr hidden global ptr @_D3opt4mlir12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3opt4mlir11__moduleRefZ], section "llvm.metadata"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define i32 @_D3opt4mlir5clampFiZi(i32 %0) local_unnamed_addr #0 !dbg !9 {
common.ret:
    #dbg_value(i32 %0, !13, !DIExpression(), !14)
  %1 = load i32, ptr @_D3opt4mlir5limiti, align 4, !dbg !15
  %common.ret.op = tail call i32 @llvm.smin.i32(i32 %0, i32 %1), !dbg !15
  ret i32 %common.ret.op, !dbg !14
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.dbg.cu = !{!5}
!llvm.module.flags = !{!7, !8}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "limit", linkageName: "_D3opt4mlir5limiti", scope: !2, file: !3, line: 1, type: !4, isLocal: false, isDefinition: true)
!2 = !DIModule(scope: null, name: "opt.mlir", file: !3)
!3 = !DIFile(filename: "opt/mlir.d", directory: ".")
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = distinct !DICompileUnit(language: DW_LANG_D, file: !3, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !6)
!6 = !{!0}
!7 = !{i32 7, !"Dwarf Version", i32 4}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = distinct !DISubprogram(name: "clamp", linkageName: "_D3opt4mlir5clampFiZi", scope: !2, file: !3, line: 3, type: !10, scopeLine: 3, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !5, retainedNodes: !12)
!10 = !DISubroutineType(types: !11)
!11 = !{!4, !4}
!12 = !{}
!13 = !DILocalVariable(name: "x", arg: 1, scope: !9, file: !3, line: 3, type: !4)
!14 = !DILocation(line: 0, scope: !9)
!15 = !DILocation(line: 4, scope: !9)
