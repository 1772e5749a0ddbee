#include "irgate/harness/report/Abi.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {

static std::vector<const Cause *> breaksOf(const Report &R) {
  std::vector<const Cause *> All;
  for (const Cause &C : R.Causes)
    if (C.Danger == Risk::Abi && !C.Changes.empty())
      All.push_back(&C);
  return All;
}

static std::vector<std::string> uncheckedOf(const Report &R,
                                            const diff::AbiCoverage &Coverage) {
  std::vector<std::string> All(Coverage.Unchecked.begin(),
                               Coverage.Unchecked.end());
  // A cell that differs and has no changes has a golden that cannot be read.
  if (size_t Open = count_if(R.Cells, [](const Cell &C) {
        return failsGate(C.Result) && C.Changes.empty() &&
               C.Passed == Level::None;
      }))
    All.push_back(wording::quantity(Open, "cell") +
                  " that could not be compared");
  return All;
}

std::optional<Answer> abiAnswer(const Report &R) {
  if (!R.Abi)
    return std::nullopt;
  if (std::vector<const Cause *> Breaks = breaksOf(R); !Breaks.empty())
    return Answer{"ABI", Answer::Bad,
                  Breaks.size() == 1
                      ? "broken: " + Breaks[0]->Summary
                      : formatv("broken by {0} causes, first: {1}",
                                Breaks.size(), Breaks[0]->Summary)
                            .str()};
  std::string Checked = formatv("{0} and {1} checked",
                                wording::quantity(R.Abi->Symbols, "symbol"),
                                wording::quantity(R.Abi->Records, "record"));
  if (std::vector<std::string> Open = uncheckedOf(R, *R.Abi); !Open.empty())
    return Answer{"ABI", Answer::NotChecked,
                  formatv("unknown: not checked: {0}; no break in the {1}",
                          join(Open, "; "), Checked)};
  if (!R.Abi->Symbols)
    Checked = all_of(R.Cells, [](const Cell &C) { return C.Changes.empty(); })
                  ? "the IR is the same"
                  : "what changed shares no symbol with other modules";
  if (R.Abi->WithoutLayouts)
    Checked += "; layouts were checked only in part, as " +
               wording::quantity(R.Abi->WithoutLayouts, "symbol") +
               " had no debug info";
  return Answer{"ABI", Answer::Good, "unchanged: " + Checked};
}

void writeAbi(json::OStream &Out, const Report &R) {
  std::optional<Answer> Given = abiAnswer(R);
  if (!Given || !R.Abi)
    return;
  const diff::AbiCoverage &Coverage = *R.Abi;
  Out.attributeObject("abi", [&] {
    Out.attribute("verdict", Given->Tone == Answer::Good  ? "unchanged"
                             : Given->Tone == Answer::Bad ? "broken"
                                                          : "unknown");
    Out.attribute("symbols", Coverage.Symbols);
    Out.attribute("records", Coverage.Records);
    Out.attribute("without_layouts", Coverage.WithoutLayouts);
    Out.attributeArray("unchecked", [&] {
      for (const std::string &What : Coverage.Unchecked)
        Out.value(jsonText(What));
    });
  });
}

void readAbi(const Node &Root, Report &R) {
  if (!Root.find("abi"))
    return;
  const Node &From = Root["abi"];
  auto Count = [&](StringRef Key) {
    return uint64_t(From[Key].integer(0, INT64_MAX));
  };
  R.Abi = {Count("symbols"), Count("records"), Count("without_layouts")};
  for (const Node &What : From.list("unchecked"))
    R.Abi->Unchecked.emplace(What.string());
}

std::string packed(const diff::AbiCoverage &Coverage) {
  if (Coverage == diff::AbiCoverage())
    return "";
  return formatv("{0}\n{1}\n{2}\n{3}", Coverage.Symbols, Coverage.Records,
                 Coverage.WithoutLayouts, join(Coverage.Unchecked, "\n"));
}

diff::AbiCoverage unpackedCoverage(StringRef Text) {
  diff::AbiCoverage Coverage;
  for (uint64_t *Number :
       {&Coverage.Symbols, &Coverage.Records, &Coverage.WithoutLayouts})
    (Text = Text.ltrim('\n')).consumeInteger(10, *Number);
  for (StringRef Line : split(Text, '\n'))
    if (!Line.empty())
      Coverage.Unchecked.emplace(Line);
  return Coverage;
}

} // namespace irgate::report
