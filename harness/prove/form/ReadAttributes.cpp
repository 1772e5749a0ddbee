#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;

namespace irgate::prove {

void Parser::attribute(Attributes &Into) {
  Attribute Read{In.take().str()};
  StringRef Name = Read.Name;
  if (Name.starts_with("#")) {
    SaveAndRestore Outer(In, Words(Definitions.lookup(Name)));
    In.expect("{");
    while (!In.Failed && !In.accept("}"))
      attribute(Into);
    return;
  }
  if (In.accept("=") || Name == "cc" || (Name == "align" && In.peek() != "(")) {
    Read.Argument = In.take();
  } else if (is_contained<StringRef>({"byval", "byref", "sret", "inalloca",
                                      "preallocated", "elementtype"},
                                     Name) &&
             In.accept("(")) {
    Type *Ty = type();
    Read.Argument = Ty->isTargetExtTy() || Name == "elementtype"
                        ? typeText(Ty)
                        : utostr(F.Layout.getTypeAllocSize(Ty));
    In.expect(")");
  } else if (In.peek() == "(") {
    Read.Argument = In.bracketed();
  }
  if (Name == "nocapture")
    Read = {"captures", "none"};
  else if (Name == "range")
    Read.Argument = StringRef(Read.Argument).split(' ').second.str();
  Into.add(std::move(Read));
}

void Parser::attributesBeforeType(Attributes &Into) {
  while (!In.Failed && !atType())
    attribute(Into);
}

/// They end where the value begins, or the parameter ends.
void Parser::parameterAttributes(Attributes &Into) {
  auto BeginsValue = [&](StringRef Word) {
    return !isAlpha(Word[0]) || diff::isConstantWord(Word) ||
           Word.starts_with("c\"") || Word.starts_with("f0x") ||
           is_contained<StringRef>({"splat",
                                    "getelementptr",
                                    "bitcast",
                                    "ptrtoint",
                                    "ptrtoaddr",
                                    "inttoptr",
                                    "addrspacecast",
                                    "trunc",
                                    "zext",
                                    "sext",
                                    "add",
                                    "sub",
                                    "mul",
                                    "shl",
                                    "lshr",
                                    "ashr",
                                    "and",
                                    "or",
                                    "xor",
                                    "icmp",
                                    "select",
                                    "blockaddress",
                                    "dso_local_equivalent",
                                    "no_cfi",
                                    "ptrauth"},
                                   Word);
  };
  while (!In.done() && (In.peek()[0] == '"' || !BeginsValue(In.peek())))
    attribute(Into);
}

/// The node \p Name with the content of its operands. A distinct node is known
/// by its place among the distinct ones, which the Task has in order of use.
std::string Parser::metadataText(StringRef Name, unsigned Depth) {
  constexpr unsigned Deepest = 200;
  auto Defined = Definitions.find(Name);
  if (Defined == Definitions.end())
    return Name.str();
  if (auto Known = MetadataTexts.find(Name); Known != MetadataTexts.end())
    return Known->second;
  if (Depth > Deepest) {
    Unsupported = "metadata that is nested so deeply";
    return "";
  }
  MetadataTexts[Name] = "self";
  std::string Text;
  if (Defined->second.starts_with("distinct"))
    Text = utostr(count_if(MetadataTexts, [&](const auto &Each) {
      return Definitions.lookup(Each.getKey()).starts_with("distinct");
    }));
  Words Content(Defined->second);
  for (StringRef Word : Content.All)
    Text += metadataText(Word, Depth + 1) + " ";
  return MetadataTexts[Name] = diff::hexDigits(diff::hashText(Text));
}

/// The last word of each operand of a tuple.
SmallVector<StringRef> Parser::metadataOperands(StringRef Name) {
  Words Content(Definitions.lookup(Name));
  SmallVector<StringRef> Operands;
  for (auto [Word, Next] : zip(Content.All, drop_begin(Content.All)))
    if (Word != "{" && (Next == "," || Next == "}"))
      Operands.push_back(Word);
  return Operands;
}

/// A tag is (base type, access type, offset). A type is a name, and then pairs
/// of a member and its offset. Tags of any other form say nothing here.
AliasTag Parser::aliasTag(StringRef Name) {
  constexpr size_t Longest = 64;
  SmallVector<StringRef> Tag = metadataOperands(Name);
  uint64_t Offset = 0;
  if (Tag.size() < 3 || !to_integer(Tag[2], Offset))
    return {};
  AliasTag Read;
  bool IsScalar = false;
  for (StringRef Node = Tag[0]; !Node.empty();) {
    SmallVector<StringRef> Fields = metadataOperands(Node);
    if (Fields.empty() || !Fields[0].starts_with("!\"") ||
        Fields.size() % 2 == 0 || Read.Path.size() > Longest)
      return {};
    IsScalar |= Node == Tag[1];
    Read.Path.push_back({diff::hashText(Node), Offset, IsScalar});
    Node = "";
    uint64_t Start = 0, Each = 0;
    for (size_t I = 1; I < Fields.size(); I += 2)
      if (to_integer(Fields[I + 1], Each) && Each <= Offset) {
        Node = Fields[I];
        Start = Each;
      }
    Offset -= Start;
  }
  // An access to a whole struct overlaps those to its members.
  return IsScalar && metadataOperands(Tag[1]).size() <= 3 ? Read : AliasTag();
}

void Parser::attachments(Value &I) {
  while (In.accept(",")) {
    StringRef Kind = In.take(), Node = In.take(), Plain = Kind.drop_front();
    In.Failed |= !Kind.starts_with("!");
    if (Kind == "!tbaa")
      I.Tag = aliasTag(Node);
    if (Kind == "!fpmath") {
      I.Latitude += " fpmath " + metadataText(Node);
    } else if (is_contained<StringRef>({"range", "nonnull", "noundef", "align",
                                        "dereferenceable", "nofpclass",
                                        "dereferenceable_or_null"},
                                       Plain)) {
      I.Promises.Result.add({Plain.str(), join(metadataOperands(Node), " , ")});
    } else if (Kind == "!llvm.loop") {
      // Its other operands only advise the optimiser.
      for (StringRef Operand : metadataOperands(Node))
        if (StringRef Text = Definitions.lookup(Operand);
            Text.contains("mustprogress") || Text.contains("parallel_accesses"))
          I.Promises.Whole.add({Kind.str(), metadataText(Operand)});
    } else if (roleOf(Kind) != Role::Advice) {
      I.Promises.Whole.add({Kind.str(), metadataText(Node)});
    }
  }
  In.Failed |= !In.done();
}

} // namespace irgate::prove
