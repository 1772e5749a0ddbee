#include "irgate/harness/prove/Rewrites.h"
#include "irgate/harness/prove/form/Parser.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::prove {
namespace {

/// One side of a rewrite, with its values numbered so that like rewrites give
/// one task.
struct Snippet {
  std::string Head, Body, Last;
  SetVector<StringRef> Defined;
};

} // namespace

static std::string headOf(StringRef Side, bool WithTypes) {
  std::string Head;
  for (StringRef Line : split(Side, '\n'))
    if (Line.starts_with("target datalayout") ||
        (WithTypes && Line.starts_with("%")))
      Head += Line.str() + "\n";
  return Head;
}

std::optional<Task> taskForRewrite(const Task &Function, StringRef Example) {
  diff::Both<Snippet> Sides;
  SetVector<StringRef> Names;
  auto Numbered = [&](StringRef Name) {
    Names.insert(Name);
    return "%v" + utostr(find(Names, Name) - Names.begin());
  };
  for (StringRef Line : split(Example.rtrim('\n'), '\n'))
    for (diff::Side S : diff::Sides) {
      if (Line.empty() || Line[0] == "+-"[S])
        continue;
      Words In(Line.drop_front());
      if (In.peek(1) != "=" || !In.Comment.empty() ||
          is_contained<StringRef>({"load", "phi", "alloca", "freeze"},
                                  In.peek(2)))
        return std::nullopt;
      Snippet &Own = Sides[S];
      Own.Defined.insert(In.peek());
      Own.Last = Numbered(In.peek());
      Own.Body += " ";
      for (StringRef Word : In.All) {
        if (Word[0] == '@' && !Word.starts_with("@llvm."))
          return std::nullopt;
        bool IsType =
            Word[0] == '%' &&
            StringRef(Function[S]).contains(("\n" + Word + " = type").str());
        if (IsType || Own.Head.empty())
          Own.Head = headOf(Function[S], IsType);
        Own.Body +=
            " " + (Word[0] == '%' && !IsType ? Numbered(Word) : Word.str());
      }
      Own.Body += "\n";
    }
  if (Sides[diff::Old].Last.empty() ||
      Sides[diff::Old].Last != Sides[diff::New].Last)
    return std::nullopt;

  // The reader tells the types of the operands from their uses.
  std::string Operands;
  for (StringRef Name : Names)
    if (none_of(Sides,
                [&](const Snippet &Own) { return Own.Defined.contains(Name); }))
      Operands += "  " + Numbered(Name) + " = operand\n";
  std::map<std::string, std::string> Types;
  std::string Result;
  for (const Snippet &Own : Sides) {
    LLVMContext Context;
    std::string Text = Own.Head + "define void @f() {\nentry:\n" + Operands +
                       Own.Body + "  ret void\n}\n";
    auto Read = expectedToOptional(readFunction(Text, Context));
    if (!Read)
      return std::nullopt;
    for (const Value *I : (*Read)->Blocks[0].Instructions)
      if (I->Name == Own.Last)
        Result = typeText(I->Ty);
      else if (I->Line.ends_with("= operand") && isModelled(I->Ty))
        Types[I->Name.str()] = typeText(I->Ty);
      else if (I->Opcode == Opaque && !I->Line.ends_with("= operand"))
        return std::nullopt;
  }
  SmallVector<std::string> Parameters;
  for (const auto &[Name, Type] : Types)
    Parameters.push_back(Type + " " + Name);
  Task Made;
  for (auto [Text, Own] : zip_equal(Made, Sides))
    Text =
        formatv("{0}define {1} @f({2}) {{\nentry:\n{3}  ret {1} {4}\n}\n",
                Own.Head, Result, join(Parameters, ", "), Own.Body, Own.Last);
  return Made;
}

} // namespace irgate::prove
