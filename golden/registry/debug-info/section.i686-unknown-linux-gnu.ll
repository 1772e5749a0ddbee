target datalayout = "e-m:e-p:32:32-p270:32:32-p271:32:32-p272:64:64-i128:128-f64:32:64-f80:32-n8:16:32-S128"
target triple = "i686-unknown-linux-gnu"

@_D3app4pairBiG2PvZ = global { i32, [2 x ptr] } zeroinitializer, !dbg !0
@_D3app12__ModuleInfoZ = global { i32, i32, ptr, [4 x i8] } { i32 -2147483640, i32 0, ptr @_D3app6__ctorZ, [4 x i8] c"app\00" }
@_D3app11__moduleRefZ = linkonce_odr hidden global ptr @_D3app12__ModuleInfoZ, section "__minfo"
@llvm.used = appending global [1 x ptr] [ptr @_D3app11__moduleRefZ], section "llvm.metadata"

define x86_stdcallcc i32 @_D3app5twiceFiZi(i32 %0) !dbg !21 {
  %n = alloca i32, align 4
  %sum = alloca i32, align 4
  store i32 %0, ptr %n, align 4, !dbg !25
    #dbg_declare(ptr %n, !26, !DIExpression(), !25)
  %2 = load i32, ptr %n, align 4, !dbg !27
  %3 = icmp sgt i32 %2, 0, !dbg !27
  br i1 %3, label %then, label %endif, !dbg !27

then:                                             ; preds = %1
  %4 = load i32, ptr %n, align 4, !dbg !28
  %5 = load i32, ptr %n, align 4, !dbg !28
  %6 = add i32 %4, %5, !dbg !28
  store i32 %6, ptr %sum, align 4, !dbg !28
    #dbg_declare(ptr %sum, !30, !DIExpression(), !28)
  %7 = load i32, ptr %sum, align 4, !dbg !31
  ret i32 %7, !dbg !31

endif:                                            ; preds = %1
  ret i32 0, !dbg !32
}

define x86_stdcallcc void @_D3app5firstFZv() !dbg !33 {
  ret void, !dbg !36
}

define x86_stdcallcc void @_D3app6secondFZv() !dbg !37 {
  ret void, !dbg !38
}

define internal x86_stdcallcc void @_D3app6__ctorZ() !dbg !39 {
  call x86_stdcallcc void @_D3app5firstFZv(), !dbg !40
  call x86_stdcallcc void @_D3app6secondFZv(), !dbg !40
  ret void, !dbg !40
}

!llvm.dbg.cu = !{!13}
!llvm.module.flags = !{!19, !20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "pair", linkageName: "_D3app4pairBiG2PvZ", scope: !2, file: !3, line: 3, type: !4, isLocal: false, isDefinition: true)
!2 = !DIModule(scope: null, name: "app", file: !3)
!3 = !DIFile(filename: "app.d", directory: ".")
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "{i32, ptr[2]}", scope: !2, file: !3, size: 96, elements: !5)
!5 = !{!6, !8}
!6 = !DIDerivedType(tag: DW_TAG_member, name: "field0", scope: !4, file: !3, baseType: !7, size: 32)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "field1", scope: !4, file: !3, baseType: !9, size: 64, offset: 32)
!9 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, size: 64, elements: !11)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 32)
!11 = !{!12}
!12 = !DISubrange(count: 2, lowerBound: 0)
!13 = distinct !DICompileUnit(language: DW_LANG_D, file: !3, producer: "irgate", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !14, imports: !15)
!14 = !{!0}
!15 = !{!16}
!16 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !2, entity: !17, file: !3)
!17 = !DIModule(scope: null, name: "library", file: !18, isDecl: true)
!18 = !DIFile(filename: "library.d", directory: ".")
!19 = !{i32 7, !"Dwarf Version", i32 4}
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = distinct !DISubprogram(name: "twice", linkageName: "_D3app5twiceFiZi", scope: !2, file: !3, line: 4, type: !22, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13, retainedNodes: !24)
!22 = !DISubroutineType(types: !23)
!23 = !{!7, !7}
!24 = !{}
!25 = !DILocation(line: 4, scope: !21)
!26 = !DILocalVariable(name: "n", arg: 1, scope: !21, file: !3, line: 4, type: !7)
!27 = !DILocation(line: 5, scope: !21)
!28 = !DILocation(line: 6, scope: !29)
!29 = distinct !DILexicalBlock(scope: !21, file: !3, line: 5)
!30 = !DILocalVariable(name: "sum", scope: !29, file: !3, line: 6, type: !7)
!31 = !DILocation(line: 7, scope: !29)
!32 = !DILocation(line: 9, scope: !21)
!33 = distinct !DISubprogram(name: "first", linkageName: "_D3app5firstFZv", scope: !2, file: !3, line: 11, type: !34, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13)
!34 = !DISubroutineType(types: !35)
!35 = !{null}
!36 = !DILocation(line: 11, scope: !33)
!37 = distinct !DISubprogram(name: "second", linkageName: "_D3app6secondFZv", scope: !2, file: !3, line: 12, type: !34, scopeLine: 12, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !13)
!38 = !DILocation(line: 12, scope: !37)
!39 = distinct !DISubprogram(name: "__ctor", linkageName: "_D3app6__ctorZ", scope: !2, file: !3, type: !34, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !13)
!40 = !DILocation(line: 0, scope: !39)
