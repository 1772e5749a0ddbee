#include "Pairs.h"

#include <llvm/Bitcode/BitcodeWriter.h>

#include <set>

using namespace llvm;

namespace irgate::test {

static constexpr StringRef Open = "«", Or = "¦", Close = "»";

static std::string inFunction(StringRef Text) {
  if (!Text.starts_with("  "))
    return Text.str();
  StringRef Rest = Text;
  while (Rest.starts_with("  "))
    Rest = Rest.split('\n').second;
  return ("define void @f(i32 %x, i32 %y, ptr %p, ptr %q, float %u, float %v, "
          "i1 %c, <4 x i32> %w) personality ptr @personality {\nentry:\n" +
          Text.drop_back(Rest.size()) +
          "  ret void\n}\ndeclare i32 @personality(...)\n" + Rest)
      .str();
}

static std::string withEdits(std::string Text, StringRef Edits) {
  for (StringRef Edit : split(Edits.trim(), '\n')) {
    StringRef From = Edit.drop_front(Open.size()).split(Or).first;
    if (!StringRef(Text).contains(From))
      throw std::runtime_error("nothing to edit: " + Edit.str());
    Text = join(split(Text, From), Edit);
  }
  return Text;
}

static std::vector<std::string> versionsOf(StringRef Text) {
  std::vector<std::string> Versions(3);
  bool HasThird = false;
  while (!Text.empty()) {
    auto [Shared, Marked] = Text.split(Open);
    SmallVector<StringRef> Choices;
    Marked.split(Close).first.split(Choices, Or);
    HasThird |= Choices.size() > 2;
    for (auto [Index, Version] : enumerate(Versions))
      (Version += Shared) += Choices[std::min(Index, Choices.size() - 1)];
    Text = Marked.split(Close).second;
  }
  Versions.resize(2 + HasThird);
  return Versions;
}

std::vector<LabelledPair> readPairs(const Path &File) {
  std::string All = must(readFile(File));
  std::vector<std::pair<StringRef, std::string>> Sections;
  for (StringRef Line : split(All, '\n'))
    if (Line.consume_front("== "))
      Sections.emplace_back(Line, "");
    else if (!Line.empty() && !Line.starts_with("#"))
      (Sections.back().second += Line) += '\n';

  std::vector<LabelledPair> Pairs;
  StringMap<std::string> Texts;
  for (const auto &[Heading, Lines] : Sections) {
    auto [Names, Label] = Heading.split(": ");
    auto [Name, Base] = Names.split(" < ");
    std::string Text =
        Base.empty() ? inFunction(Lines) : withEdits(Texts.at(Base), Lines);
    Pairs.push_back({Name.str(), Label.str(), versionsOf(Text)});
    Texts[Name] = Text;
  }
  return Pairs;
}

ir::OwnedModule loadIR(const std::string &Bytes) {
  return must(ir::load(MemoryBufferRef(Bytes, "test")));
}

std::string textOf(const Module &M) {
  std::string Text;
  raw_string_ostream(Text) << M;
  return Text;
}

std::string bitcodeOf(const Module &M) {
  std::string Bytes;
  raw_string_ostream Out(Bytes);
  WriteBitcodeToFile(M, Out);
  return Bytes;
}

diff::Comparison compareIR(const std::string &Before, const std::string &After,
                           const diff::Relaxations &Rules) {
  return must(
      diff::compare(*loadIR(Before).Module, *loadIR(After).Module, Rules));
}

std::string labelOf(const diff::Comparison &Result) {
  return Result.Equal
             ? "same"
             : join(map_range(Result.Changes,
                              [](const diff::Change &C) { return C.Property; }),
                    ", ");
}

std::string viewOf(const diff::Comparison &Result, const diff::View &Style) {
  std::string Text;
  raw_string_ostream Out(Text);
  diff::writeHunks(Out, Result, Style);
  return Text;
}

testing::AssertionResult mirrors(const diff::Comparison &Forward,
                                 const diff::Comparison &Backward) {
  std::multiset<std::vector<std::string>> There, Back;
  for (const diff::Change &C : Forward.Changes)
    There.insert({C.Kind, C.Property, C.Item, C.Before, C.After, C.BeforeText});
  for (const diff::Change &C : Backward.Changes)
    Back.insert({C.Kind == "added"     ? "removed"
                 : C.Kind == "removed" ? "added"
                                       : C.Kind,
                 C.Property, C.Item, C.After, C.Before, C.AfterText});
  if (There == Back)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << viewOf(Forward) << "is not the mirror image of\n"
         << viewOf(Backward);
}

bool covers(const diff::Comparison &Accepted, const diff::Comparison &Later) {
  return all_of(Later.Changes, [&](const diff::Change &C) {
    return is_contained(Accepted.Changes, C);
  });
}

} // namespace irgate::test
