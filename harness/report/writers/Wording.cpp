#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/diff/explain/TypedChange.h"
#include "irgate/harness/triage/Names.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report::wording {

std::string quantity(size_t Count, StringRef Noun) {
  return formatv("{0:N} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

StringRef verdict(const Report &R) {
  return R.passes() ? "Gate passed" : "Gate failed";
}

std::string causesByRisk(const Report &R) {
  std::array<size_t, std::size(RiskNames)> Counts{};
  size_t Causes = 0, Bodies = 0;
  for (const Cause &C : R.Causes) {
    ++(C.Kind == BodyKind ? Bodies : Causes);
    Counts[size_t(C.Danger)] += C.Kind != BodyKind;
  }
  std::vector<std::string> Risks, Parts;
  for (auto [Risk, Count] : zip(RiskNames, Counts))
    if (Count)
      Risks.push_back(formatv("{0:N} {1}", Count, Risk));
  if (Causes)
    Parts.push_back(
        formatv("{0} ({1})", quantity(Causes, "cause"), join(Risks, ", ")));
  if (Bodies)
    Parts.push_back(formatv("{0:N} rewritten {1}", Bodies,
                            Bodies == 1 ? "body" : "bodies"));
  return join(Parts, " and ");
}

std::string tally(const Report &R) {
  size_t Failing =
      count_if(R.Cells, [](const Cell &C) { return failsGate(C.Result); });
  std::string Text = formatv(
      "{0} of {1} {2}", Failing ? formatv("{0:N}", Failing).str() : "None",
      quantity(R.Cells.size(), "cell"), Failing > 1 ? "fail" : "fails");
  if (!R.Causes.empty())
    Text += ", from " + causesByRisk(R);
  if (!R.UnusedGoldens.empty())
    Text += "; " + quantity(R.UnusedGoldens.size(), "unused golden");
  return Text;
}

std::string where(const Cause &C) {
  return C.Preset.empty()
             ? C.Where
             : "the preset `" + C.Preset + "` would remove it; " + C.Where;
}

std::string extent(const Cause &C) {
  if (C.Changes.empty())
    return quantity(C.Cells, "cell");
  return quantity(C.Count, "change") + " in " + quantity(C.Cells, "cell");
}

std::string example(const diff::Change &C) {
  if (!C.Cause.Example.empty())
    return C.Cause.Example;
  // The lines may lack what differs: metadata is only a number there, and a
  // long line is cut short.
  diff::PropertyName Property = C.Property;
  bool IsPart =
      Property.isAttribute() || C.Entity == name(diff::Entity::Metadata) ||
      Property.isOneOf({diff::Prop::Attachment, diff::Prop::TargetFeatures,
                        diff::Prop::NamedMetadata, diff::Prop::Initializer,
                        diff::Prop::ModuleFlag});
  bool Shows = C.BeforeText != C.AfterText &&
               (!IsPart || (StringRef(C.BeforeText).contains(C.Before) &&
                            StringRef(C.AfterText).contains(C.After)));
  std::string Lines;
  auto Add = [&](char Mark, StringRef Text) {
    if (!Text.empty())
      for (StringRef Line : split(Text.rtrim('\n'), '\n'))
        (Lines += Mark).append(Line) += '\n';
  };
  if (!Shows)
    Add(' ', StringRef(C.AfterText.empty() ? C.BeforeText : C.AfterText)
                 .split('\n')
                 .first);
  Add('-', Shows ? C.BeforeText : C.Before);
  Add('+', Shows ? C.AfterText : C.After);
  return Lines;
}

std::string example(const Report &R, const Cause &C) {
  if (!C.ExampleChange)
    return R.Cells[C.ExampleCell].Message.rtrim().str();
  std::string Lines = example(R.Changes[*C.ExampleChange]), Spaced;
  for (StringRef Line : split(Lines, '\n'))
    if (!Line.empty())
      Spaced += formatv("{0} {1}\n", Line.front(), Line.drop_front());
  return StringRef(Spaced).rtrim().str();
}

Arguments commandFor(const Report &R, StringRef Name) {
  Arguments Command{"irgate", Name.str()};
  if (R.Run.Config != "irgate.toml")
    Command.insert(Command.end(), {"--config", R.Run.Config});
  if (Name == "bless" || Name == "run")
    for (const std::string &Llvm : R.Run.Llvms)
      Command.insert(Command.end(), {"--llvm", Llvm});
  return Command;
}

/// With the run's filters, so that it reaches no further than the run did.
static Arguments filteredCommand(const Report &R, StringRef Name) {
  Arguments Command = commandFor(R, Name);
  // --failed would mean the failures of whichever run is then the last.
  copy_if(R.Run.Filters, std::back_inserter(Command),
          [](StringRef Word) { return Word != "--failed"; });
  return Command;
}

std::string acceptCommand(const Report &R, const Cause &C) {
  // Those options are --against and --generate, which use no goldens.
  if (C.Kind == FailureKind || !R.Run.Options.empty())
    return "";
  Arguments Command = filteredCommand(R, "bless");
  // Only at the run's level can a cell be seen to fall short of it.
  if (C.Kind == StatusKind && R.Run.Asked > Level::IR)
    Command.insert(Command.end(), {"--level", name(R.Run.Asked).str()});
  Command.insert(Command.end(), {"--cause", C.Id});
  return quoteCommand(Command);
}

std::string pruneCommand(const Report &R) {
  return quoteCommand(filteredCommand(R, "prune"));
}

static bool isPrintable(UTF32 Code) {
  bool IsControl = Code < 0x20 || (Code >= 0x7F && Code < 0xA0);
  return Code == '\n' || Code == '\t' ||
         (!IsControl && Code != 0xFFFE && Code != 0xFFFF);
}

std::string printable(StringRef Text, size_t MostBytes) {
  std::string Shown;
  while (!Text.empty() && Shown.size() < MostBytes) {
    const UTF8 *Next = Text.bytes_begin();
    UTF32 Code = 0;
    size_t Size = 1;
    if (convertUTF8Sequence(&Next, Text.bytes_end(), &Code, strictConversion) ==
            conversionOK &&
        isPrintable(Code)) {
      Size = Next - Text.bytes_begin();
      Shown += Text.take_front(Size);
    } else {
      Shown += "\\" + toHex(Text.take_front());
    }
    Text = Text.drop_front(Size);
  }
  return Text.empty() ? Shown : Shown + "...";
}

std::string shortName(StringRef Symbol) {
  constexpr size_t Longest = 60;
  return printable(triage::familyOf(Symbol), Longest);
}

} // namespace irgate::report::wording
