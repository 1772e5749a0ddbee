#include "irgate/harness/run/TreeHash.h"
#include "irgate/harness/project/Build.h"

#include <llvm/ADT/StringExtras.h>

#include <set>

using namespace llvm;

namespace irgate::run {

std::string hashTree(const suite::Config &Project, const Plan &P) {
  uint64_t Hash = 0;
  auto Add = [&](StringRef Text) {
    Hash = xxh3_64bits(utohexstr(Hash) + " " + utohexstr(xxh3_64bits(Text)));
  };
  auto TextOf = [](const Path &File) {
    return cleanText(expectedToOptional(readFile(File)).value_or(""));
  };
  std::error_code Ignored;

  std::string Configuration = TextOf(Project.File);
  SmallVector<StringRef> Words;
  SplitString(Configuration, Words, " \t\n\"',");
  for (StringRef Word : Words)
    if (!Word.contains('/'))
      Add(Word);

  // Each machine may have built the IR files of a suite for itself. The gate
  // ignores their module ids and whatever its relaxations say, so this must
  // too.
  std::set<const suite::Suite *> Relaxed;
  for (const suite::Suite &S : Project.Suites)
    if (!S.Files.empty() && !cantFail(diff::describe(S.Relax)).empty())
      Relaxed.insert(&S);
  std::set<StringRef> Inputs;
  for (const suite::Cell &C : P.Matrix.Cells)
    if (!C.Input.empty() && !Relaxed.contains(&C.suite()))
      Inputs.insert(C.Input);
  for (StringRef Input : Inputs)
    Add(joinIR(golden::splitIR(TextOf(Project.resolve(Input.str())))));

  for (const suite::Suite &S : Project.Suites)
    for (Path Word : S.Command)
      if (Word.is_relative() && is_regular_file(Project.resolve(Word), Ignored))
        if (std::string Script = TextOf(Project.resolve(Word));
            !StringRef(Script).contains('\0'))
          Add(Script);

  for (const suite::Suite &S : Project.Suites)
    if (S.Build)
      Add(S.Build->commands());

  // A shard reads only its own goldens, so the others count by their size.
  if (P.Goldens)
    for (const golden::CaseGoldens &Case : make_second_range(*P.Goldens)) {
      if (!Case.IndexText.empty())
        Add(Case.IndexText);
      for (const auto &[Name, File] : Case.Files)
        Add(Name + " " + utostr(file_size(File.Location, Ignored)));
    }
  Add(golden::printAcceptances(P.Accepted));

  // These lines name the contents of each changed file, whatever the user's
  // settings make of the rest of the diff.
  if (auto Diff = expectedToOptional(runProcess(
          {"git", "--no-optional-locks", "diff-index", "--patch",
           "--full-index", "HEAD", "--", ":/", ":(top,exclude)*report.json*",
           Project.File.empty()
               ? ":/"
               : ":(exclude,literal)" + Project.File.filename().native()},
          {.Directory = Project.Dir})))
    for (StringRef Line : split(Diff->Out, '\n'))
      if (Line.starts_with("index "))
        Add(Line);
  return utohexstr(Hash, /*LowerCase=*/true, /*Width=*/16);
}

} // namespace irgate::run
