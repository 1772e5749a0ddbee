#include "irgate/harness/report/Origin.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/report/Cost.h"
#include "irgate/harness/report/writers/Wording.h"

using namespace llvm;

namespace irgate::report {

bool changesIROf(const Report &R, const Cell &C, StringRef Symbol) {
  return any_of(C.Changes, [&](uint32_t Index) {
    const diff::Change &Change = R.Changes[Index];
    return Change.Symbol == Symbol && Change.Entity != CodeEntity;
  });
}

static std::optional<Origin> firstRefuted(const Report &R) {
  for (const Cell &C : R.Cells)
    for (const diff::ChangedFunction &F : C.Functions)
      if (F.Proof == nameOf(prove::Mark::Refuted))
        return Origin{.Cell = C.id(), .Function = F.Name};
  return std::nullopt;
}

static std::optional<Origin> grownOrChangedMost(const Report &R) {
  for (auto [In, F] : functionsByGrowth(R))
    if (F->growth() > 0 && F->Before && F->After)
      return Origin{.Cell = In->id(), .Function = F->Name};
  std::optional<Origin> Found;
  size_t Most = 0;
  for (const Cell &C : R.Cells) {
    StringMap<size_t> Counts;
    for (uint32_t Index : C.Changes) {
      const diff::Change &Change = R.Changes[Index];
      bool InCode = Change.Entity == CodeEntity && Change.Kind == "changed" &&
                    Change.Item == "function";
      if ((InCode || prove::changesFunction(Change)) &&
          ++Counts[Change.Symbol] > Most) {
        ++Most;
        Found = {.Cell = C.id(), .Function = Change.Symbol};
      }
    }
  }
  return Found;
}

std::vector<Origin> openQuestions(const Report &R) {
  std::vector<Origin> All;
  for (const Cause &C : R.Causes)
    if (C.ExampleChange && !StringRef(C.Summary).contains(FollowsIR))
      All.push_back({.Cell = R.Cells[C.ExampleCell].id(), .Cause = C.Id});
  for (const auto &Asked : {firstRefuted(R), grownOrChangedMost(R)})
    if (Asked && (All.empty() || All.back().Cell != Asked->Cell ||
                  All.back().Function != Asked->Function))
      All.push_back(*Asked);
  return All;
}

std::vector<Origin> answeredQuestions(const Report &R) {
  if (R.Origins.empty())
    return {};
  auto KeyOf = [](const Origin &O) {
    return std::array<StringRef, 3>{O.Cell, O.Cause, O.Function};
  };
  std::map<std::array<StringRef, 3>, const Origin *> Known;
  for (const Origin &O : R.Origins)
    Known.emplace(KeyOf(O), &O);
  std::vector<Origin> All = openQuestions(R);
  for (Origin &O : All)
    if (auto Found = Known.find(KeyOf(O)); Found != Known.end())
      O = *Found->second;
    else
      O.Reason = "no shard traced it";
  return All;
}

std::string tallyOfCauses(ArrayRef<Origin> All) {
  Arguments Parts;
  for (Part P : {Part::FrontEnd, Part::Optimiser, Part::BackEnd, Part::Unknown})
    if (size_t Count = count_if(All, [&](const Origin &O) {
          return !O.Cause.empty() && O.From == P;
        }))
      Parts.push_back((Parts.empty() ? wording::quantity(Count, "cause")
                                     : formatv("{0:N}", Count).str()) +
                      (P == Part::Unknown ? " of no single part"
                                          : " in the " + name(P).str()));
  return join(Parts, ", ");
}

void writeOrigins(json::OStream &Out, const Report &R) {
  std::vector<Origin> All = answeredQuestions(R);
  if (All.empty())
    return;
  Out.attributeArray("origins", [&] {
    for (const Origin &O : All)
      Out.object([&] {
        Out.attribute("part", name(O.From));
        Origin::texts(O, [&](StringRef Key, StringRef Text) {
          if (!Text.empty())
            Out.attribute(Key, jsonText(Text));
        });
      });
  });
}

void readOrigins(const Node &Root, Report &R) {
  for (const Node &From : Root.list("origins")) {
    Origin &O = R.Origins.emplace_back();
    O.From = Part(From["part"].oneOf("part", PartNames));
    Origin::texts(O, [&](StringRef Key, std::string &Text) {
      Text = From.get<std::string>(Key);
    });
  }
}

} // namespace irgate::report
