#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>

using namespace llvm;

namespace irgate::prove {

/// Takes a word about linkage or visibility, if one is next.
static bool acceptLinkage(Words &In, Symbol &Of) {
  StringRef Word = In.peek();
  Of.IsLocal |= Word == "internal" || Word == "private";
  Of.MayBeNull |= Word == "extern_weak";
  return is_contained<StringRef>(
             {"private", "internal", "available_externally", "linkonce", "weak",
              "common", "appending", "extern_weak", "linkonce_odr", "weak_odr",
              "external", "dso_local", "dso_preemptable", "hidden", "protected",
              "dllimport", "dllexport", "unnamed_addr", "local_unnamed_addr"},
             Word) &&
         In.accept(Word);
}

static void readRemarks(const Words &In, Symbol &Of) {
  Of.IsDefined |= In.Comment.contains("defined");
  Of.IsLocal |= In.Comment.contains("local");
  Of.IsAlias |= In.Comment.contains("alias");
}

void Parser::readVariable(StringRef Line) {
  In = Words(Line);
  std::string Name = In.take().str();
  Symbol &Read = F.Symbols[Name];
  Read.Name = Name;
  Read.Line = Line;
  readRemarks(In, Read);
  while (!In.Failed && !In.accept("global") &&
         !(Read.IsConstant = In.accept("constant")))
    if (!acceptLinkage(In, Read))
      In.take();
  Type *Ty = type();
  if (In.Failed || Ty->isTargetExtTy())
    return;
  Read.Size = F.Layout.getTypeAllocSize(Ty);
  constexpr uint64_t LargestKnown = 1 << 16;
  if (!In.done() && In.peek() != ",") {
    Read.IsDefined = true;
    const Value *Content = value(Ty);
    if (std::string Bytes; !In.Failed && Read.IsConstant &&
                           Read.Size <= LargestKnown &&
                           appendBytes(*Content, Bytes))
      Read.Bytes = Bytes;
  }
  while (!In.done())
    if (In.take() == "align")
      Read.Align = In.number();
}

void Parser::readHeader(StringRef Line, bool IsSelf) {
  In = Words(Line);
  In.take();
  Symbol Read{.Line = Line.str(), .IsFunction = true, .IsDefined = IsSelf};
  readRemarks(In, Read);
  while (acceptLinkage(In, Read))
    ;
  attributesBeforeType(Read.Promises.Result);
  Read.Result = type();
  Read.Name = In.take();
  std::string Interface = typeText(Read.Result);
  In.expect("(");
  while (!In.Failed && !In.accept(")")) {
    if (In.accept("...")) {
      Interface += ", ...";
      continue;
    }
    Type *Ty = type();
    Read.Parameters.push_back(Ty);
    Interface += ", " + typeText(Ty);
    parameterAttributes(Read.Promises.Parameters.emplace_back());
    if (IsSelf) {
      Value &Argument = make(Value::Argument, Ty);
      Argument.Name = In.take();
      F.Arguments.push_back(Locals[Argument.Name] = &Argument);
    }
    In.accept(",");
  }
  while (!In.done() && !(In.peek() == "{" && In.peek(1).empty())) {
    if (acceptLinkage(In, Read))
      continue;
    if (In.peek().starts_with("#")) {
      attribute(Read.Promises.Whole);
    } else if (In.accept("align") || In.accept("section")) {
      In.take();
    } else if (In.accept("personality")) {
      const Value *Routine = typedValue();
      while (Routine->is(Instruction::BitCast))
        Routine = Routine->Operands[0];
      Personality = Routine->Name.str() + Routine->Spelling;
    } else {
      Interface += " " + In.take().str();
    }
  }
  // A call of an intrinsic says all that is needed of it.
  if (In.Failed && !IsSelf && Line.contains("@llvm."))
    return;
  if (In.Failed)
    Unsupported = "`" + Line.str() + "`";
  F.Symbols[Read.Name] = Read;
  if (IsSelf) {
    F.Self = Read;
    F.Interface = Interface + Read.Promises.essence();
  }
}

void Parser::readBody(ArrayRef<StringRef> Lines) {
  std::vector<Value *> All;
  for (StringRef Line : Lines) {
    if (!Line.starts_with(" ")) {
      BlockNumbers[Line.drop_back()] = F.Blocks.size();
      F.Blocks.push_back({Line.drop_back()});
      continue;
    }
    Value &I = make(Value::Operation, nullptr);
    I.Line = Line.ltrim(' ');
    I.Block = F.Blocks.size() - 1;
    if (I.Line.starts_with("%"))
      Locals[I.Name = diff::leadingName(I.Line)] = &I;
    F.Blocks.back().Instructions.push_back(&I);
    All.push_back(&I);
  }
  for (Value *I : All)
    instruction(*I);
  for (Value *I : All) {
    if (!I->Ty)
      I->Ty = I->Name.empty() ? Type::getVoidTy(Context) : opaqueType("unused");
    // Where an exception goes decides whether the unwinder stops here at all.
    if (I->is(Instruction::Invoke))
      for (const Value *Pad : F.Blocks[I->Blocks[1]].Instructions)
        if (!Pad->is(Instruction::PHI)) {
          I->Landing = Personality + " " + Pad->Spelling;
          break;
        }
  }
}

Error Parser::read(StringRef Text) {
  SmallVector<StringRef, 0> Lines, Body;
  Text.split(Lines, '\n', -1, /*KeepEmpty=*/false);
  for (StringRef Line : Lines) {
    if (Line.consume_front("target datalayout = \"")) {
      if (errorToBool(DataLayout::parse(Line.drop_back()).moveInto(F.Layout)))
        return createStringError("the data layout is not modelled");
    } else if (Line.consume_front("attributes ") || Line[0] == '%' ||
               Line[0] == '!') {
      StringRef Name = diff::leadingName(Line);
      Definitions[Name] = Line.drop_front(Name.size() + strlen(" = "));
    }
  }
  bool IsInBody = false;
  for (StringRef Line : Lines) {
    if (Line == "}") {
      IsInBody = false;
    } else if (IsInBody) {
      Body.push_back(Line);
    } else if (Line[0] == '@') {
      readVariable(Line);
    } else if (Line.starts_with("define ") || Line.starts_with("declare ")) {
      IsInBody = Line.starts_with("define ");
      readHeader(Line, IsInBody);
    }
  }
  readBody(Body);
  if (F.Blocks.empty())
    Unsupported = "a function without a body";
  if (!Unsupported.empty())
    return createStringError(Twine(Unsupported) + " is not modelled");
  return Error::success();
}

Expected<std::unique_ptr<Function>> readFunction(StringRef Text,
                                                 LLVMContext &Context) {
  auto F = std::make_unique<Function>();
  if (Error E = Parser(*F, Context).read(Text))
    return E;
  return F;
}

} // namespace irgate::prove
