// Does the new compiler build the project, and how fast?
#include "irgate/harness/report/Compiling.h"
#include "irgate/harness/report/writers/Wording.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {

bool isQualification(const Report &R) {
  return !R.Run.Options.empty() && R.Run.Options[0] == "qualify";
}

std::string packEffort(const Effort &E) {
  return {reinterpret_cast<const char *>(&E), sizeof E};
}

std::optional<Effort> unpackEffort(StringRef Packed) {
  Effort E;
  if (Packed.size() != sizeof E)
    return std::nullopt;
  std::memcpy(&E, Packed.data(), sizeof E);
  return E;
}

static double slowing(const Effort &E) {
  return E.SecondsAfter - E.SecondsBefore;
}

static std::string slowingInPercent(const Effort &E) {
  double Percent = 100 * slowing(E) / E.SecondsBefore;
  return formatv("{0}{1:F1}%", Percent < 0 ? "" : "+", Percent);
}

/// Each file is timed once, beside other work, so a small change says nothing.
static bool isClearlySlower(const Effort &E) {
  return slowing(E) > std::max(0.25, E.SecondsBefore / 10);
}

std::optional<Answer> compilingAnswer(const Report &R) {
  if (!isQualification(R))
    return std::nullopt;
  Effort Total;
  const Cell *Slowest = nullptr;
  size_t NewFails = 0, OldFails = 0;
  for (const Cell &C : R.Cells) {
    NewFails += C.Result > Status::New && !wasCompared(C);
    OldFails += C.Result == Status::New;
    if (!C.Took)
      continue;
    Total.SecondsBefore += C.Took->SecondsBefore;
    Total.SecondsAfter += C.Took->SecondsAfter;
    if (isClearlySlower(*C.Took) &&
        (!Slowest || slowing(*C.Took) > slowing(*Slowest->Took)))
      Slowest = &C;
  }
  Arguments Parts;
  for (auto [Count, Side] : {std::pair(NewFails, "new"), {OldFails, "old"}})
    if (Count)
      Parts.push_back(formatv("the {0} compiler fails on {1}", Side,
                              wording::quantity(Count, "file")));
  Answer::Kind Tone = NewFails                 ? Answer::Bad
                      : OldFails               ? Answer::NotChecked
                      : isClearlySlower(Total) ? Answer::Notice
                                               : Answer::Good;
  if (Total.SecondsBefore > 0)
    Parts.push_back(formatv("{0} CPU time, from {1:F1} s to {2:F1} s",
                            slowingInPercent(Total), Total.SecondsBefore,
                            Total.SecondsAfter));
  if (Slowest && Slowest->Took->SecondsBefore > 0 && R.Cells.size() > 1)
    Parts.push_back(formatv("slowed most: {0}, {1}", Slowest->Case,
                            slowingInPercent(*Slowest->Took)));
  if (Parts.empty())
    return Answer{"Compiling", Answer::NotChecked, "not timed"};
  return Answer{"Compiling", Tone, join(Parts, "; ")};
}

void writeCompiling(json::OStream &Out, const Report &R) {
  if (none_of(R.Cells, [](const Cell &C) { return bool(C.Took); }))
    return;
  Out.attributeArray("compiling", [&] {
    for (auto [Index, C] : enumerate(R.Cells))
      if (C.Took)
        Out.rawValue(
            formatv(R"({{"cell":{0},"functions":{1},)"
                    R"("seconds_before":{2:F6},"seconds_after":{3:F6}})",
                    Index, C.Took->Functions, C.Took->SecondsBefore,
                    C.Took->SecondsAfter)
                .str());
  });
}

void readCompiling(const Node &Timing, Report &R) {
  for (const Node &From : Timing.list("compiling"))
    R.Cells[From["cell"].integer(0, int64_t(R.Cells.size()) - 1)].Took = {
        From["functions"].as<uint64_t>(), From["seconds_before"].number(),
        From["seconds_after"].number()};
}

} // namespace irgate::report
