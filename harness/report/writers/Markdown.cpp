#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::report {

using namespace wording;

// A comment on a GitHub pull request holds 65,536 characters, a step summary
// 1 MiB. These shares of the former leave room for the last item of each list.
static constexpr size_t TableBytes = 16'000, ExampleBytes = 20'000,
                        ListBytes = 2'000;

static std::string htmlEscaped(StringRef Text) {
  std::string Escaped;
  for (char C : Text)
    Escaped += C == '<'   ? "&lt;"
               : C == '>' ? "&gt;"
               : C == '&' ? "&amp;"
                          : std::string(1, C);
  return Escaped;
}

static std::string code(StringRef Text) {
  if (Text.find_first_of("`|\\<>") == StringRef::npos)
    return ("`" + Text + "`").str();
  std::string Code = "<code>";
  for (char C : htmlEscaped(Text)) {
    if (StringRef("\\`*_[]~|$:.").contains(C))
      Code += '\\';
    Code += C;
  }
  return Code + "</code>";
}

/// A word that is not plain prose is set as code, where GitHub and GitLab make
/// no mention of @main, no link to #1 and no emoji.
static std::string inlineWord(StringRef Word) {
  StringRef Core = Word.ltrim('(');
  Core = Core.rtrim(Core.contains('(') ? ",.:;" : "),.:;");
  if (all_of(Core, [](char C) { return !isPunct(C) || C == '-' || C == ','; }))
    return Word.str();
  return formatv("{0}{1}{2}",
                 StringRef(Word.begin(), Core.begin() - Word.begin()),
                 code(Core), StringRef(Core.end(), Word.end() - Core.end()));
}

/// \p Text for a table's cell, or for any line after its start.
static std::string inlineText(StringRef Text) {
  // Summaries have IR between backticks, and MSVC's names have them inside.
  static const Regex Quoted("^`(([^`]|`[^ ,.:;)])+)`([,.:;)]*)( |$)");
  std::string Shown = printable(Text, 300), Result;
  replace(Shown, '\n', ' ');
  ListSeparator Space(" ");
  for (StringRef Rest = Shown; !Rest.empty();) {
    Result += Space;
    if (SmallVector<StringRef> Parts; Quoted.match(Rest, &Parts)) {
      Result += code(Parts[1]) + Parts[3].str();
      Rest = Rest.drop_front(Parts[0].size());
    } else {
      Result += inlineWord(Rest.split(' ').first);
      Rest = Rest.split(' ').second;
    }
  }
  return Result;
}

/// Unlike a fence, this cannot be closed from within.
static std::string block(StringRef Language, StringRef Text) {
  return formatv("<pre lang=\"{0}\">\n{1}\n</pre>\n\n", Language,
                 htmlEscaped(printable(Text, 1000)));
}

/// Writes what \p Render makes of each item until \p Room bytes are used.
template <typename Range, typename Renderer>
static void writeSome(raw_ostream &Out, const Range &All, size_t Room,
                      StringRef Noun, Renderer Render) {
  size_t Left = std::size(All), Used = 0;
  for (const auto &Item : All) {
    std::string Text = Render(Item);
    Used += Text.size();
    if (Used > Room)
      break;
    Out << Text;
    --Left;
  }
  Out << '\n';
  if (Left)
    Out << "The report has " << quantity(Left, ("more " + Noun).str())
        << ".\n\n";
}

static std::string causeRow(const Cause &C) {
  StringRef Stress = C.Danger == Risk::Abi ? "**" : "";
  return formatv("| {0}{1}{0} | {2} | {3} | {4:N} | {5} |\n", Stress,
                 name(C.Danger), inlineText(C.Summary),
                 inlineText(wording::where(C)), C.Cells, inlineText(C.Id));
}

static std::string causeExample(const Report &R, const Cause &C) {
  std::string Commands = quoteCommand(R.reproduce(R.Cells[C.ExampleCell]));
  if (std::string Accept = acceptCommand(R, C); !Accept.empty())
    Commands += "\n" + Accept;
  std::string Example = example(R, C);
  return formatv(
      "**{0}**: {1} ({2})\n\n{3}{4}", name(C.Danger), inlineText(C.Summary),
      extent(C),
      Example.empty() ? "" : block(C.ExampleChange ? "diff" : "text", Example),
      block("sh", Commands));
}

static void writeCauses(raw_ostream &Out, const Report &R) {
  Out << "| Risk | Cause | Where | Cells | Id |\n|---|---|---|--:|---|\n";
  writeSome(Out, R.Causes, TableBytes, "cause", causeRow);
  Out << "<details><summary>Examples and commands</summary>\n\n";
  writeSome(Out, R.Causes, ExampleBytes, "example",
            [&](const Cause &C) { return causeExample(R, C); });
  Out << "</details>\n\n";
}

static void writeAnswerTable(raw_ostream &Out, const Report &R) {
  std::vector<Answer> All = answersOf(R);
  if (All.empty())
    return;
  Out << "| Question | Answer |\n|---|---|\n";
  for (const Answer &A : All)
    Out << formatv("| {0}{1}{0} | {2} |\n", A.Tone == Answer::Bad ? "**" : "",
                   A.Topic, inlineText(A.Text));
  Out << '\n';
}

static void writeConditions(raw_ostream &Out, const Report &R) {
  std::vector<std::string> Relaxed;
  for (const SuiteInfo &Suite : R.Suites)
    if (!Suite.Relaxations.empty())
      Relaxed.push_back(formatv("- Rules relaxed in {0}: {1}\n",
                                inlineText(Suite.Name),
                                inlineText(join(Suite.Relaxations, "; "))));
  if (!Relaxed.empty())
    writeSome(Out, Relaxed, ListBytes, "relaxed suite",
              [](const std::string &Line) { return Line; });
  if (!R.Run.Filters.empty())
    Out << "Only the cells of " << inlineText(quoteCommand(R.Run.Filters))
        << " ran.\n\n";
  Out << "<sub>Level " << name(R.Run.Asked);
  if (!R.From.Commit.empty())
    Out << ", commit " << inlineText(R.From.Commit.substr(0, 12));
  Out << ", LLVM " << inlineText(R.From.LLVM) << "</sub>\n";
}

void writeMarkdown(raw_ostream &Out, const Report &R) {
  Out << "## irgate: " << verdict(R).lower() << "\n\n" << tally(R) << ".";
  ListSeparator Comma;
  Out << " By status: ";
  for (auto [Name, Count] : zip(StatusNames, R.counts()))
    if (Count)
      Out << Comma << formatv("{0:N} {1}", Count, Name);
  Out << ".\n\n";
  writeAnswerTable(Out, R);
  for (const std::string &Note : R.Notes)
    Out << inlineText(Note) << "\n\n";
  if (!R.Causes.empty())
    writeCauses(Out, R);
  if (!R.UnusedGoldens.empty()) {
    writeSome(Out, R.UnusedGoldens, ListBytes, "unused golden",
              [](StringRef Name) {
                return "- Unused golden: " + inlineText(Name) + "\n";
              });
    Out << block("sh", pruneCommand(R));
  }
  writeConditions(Out, R);
}

} // namespace irgate::report
