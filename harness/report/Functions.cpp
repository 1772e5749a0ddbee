#include "irgate/harness/report/Functions.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/report/Cost.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::report {

bool hasProofs(const Report &R) {
  return any_of(R.Cells, [](const Cell &C) { return !C.Functions.empty(); });
}

static void writeFunction(json::OStream &Out, StringRef File, size_t Index,
                          const diff::ChangedFunction &F,
                          const FunctionCost *Cost) {
  auto Optional = [&](StringRef Key, StringRef Text) {
    if (!Text.empty())
      Out.attribute(Key, jsonText(Text));
  };
  Out.object([&] {
    Out.attribute("name", jsonText(F.Name));
    Out.attribute("file", jsonText(File));
    Out.attribute("cell", Index);
    Optional("proof", F.Proof);
    Optional("reason", F.Reason);
    if (!F.Evidence.empty())
      Out.attribute("evidence", json::Array(map_range(F.Evidence, jsonText)));
    Optional("programs", F.Programs);
    if (!F.Assumes.empty())
      Out.attribute("assumes", json::Array(map_range(F.Assumes, jsonText)));
    if (Cost)
      writeFunctionCost(Out, *Cost);
  });
}

void writeFunctions(json::OStream &Out, const Report &R) {
  Out.attributeArray("functions", [&] {
    for (auto [Index, C] : enumerate(R.Cells)) {
      // The cases of irgate diff, which has no configuration, are its files.
      StringRef File = R.Run.Config.empty() ? C.Case : C.Input;
      // Functions with a cost come first, in its order.
      std::multimap<StringRef, const diff::ChangedFunction *> Marked;
      for (const diff::ChangedFunction &F : C.Functions)
        Marked.emplace(F.Name, &F);
      DenseSet<const diff::ChangedFunction *> Written;
      DenseSet<StringRef> Measured;
      if (C.Cost)
        for (const FunctionCost &Cost : C.Cost->Functions) {
          diff::ChangedFunction Plain{Cost.Name};
          auto Found = Marked.extract(Cost.Name);
          writeFunction(Out, File, Index, Found ? *Found.mapped() : Plain,
                        &Cost);
          if (Found)
            Written.insert(Found.mapped());
          Measured.insert(Cost.Name);
        }
      for (const diff::ChangedFunction &F : C.Functions)
        if (!Written.contains(&F))
          writeFunction(Out, File, Index, F, nullptr);
      SetVector<StringRef> Unmarked;
      if (C.Functions.empty())
        for (uint32_t Change : C.Changes)
          if (prove::changesFunction(R.Changes[Change]))
            Unmarked.insert(R.Changes[Change].Symbol);
      for (StringRef Name : Unmarked)
        if (!Measured.contains(Name))
          writeFunction(Out, File, Index, {Name.str()}, nullptr);
    }
  });
}

void readFunctions(const Node &Root, Report &R) {
  for (const Node &From : Root.list("functions")) {
    if (!From.find("proof"))
      continue;
    diff::ChangedFunction &F =
        R.Cells[From["cell"].integer(0, int64_t(R.Cells.size()) - 1)]
            .Functions.emplace_back();
    F.Name = From["name"].string();
    F.Proof = prove::MarkNames[From["proof"].oneOf("mark", prove::MarkNames)];
    F.Reason = From.get<std::string>("reason");
    F.Programs = From.get<std::string>("programs");
    for (auto [Key, Into] :
         {std::pair("evidence", &F.Evidence), {"assumes", &F.Assumes}})
      for (const Node &Line : From.list(Key))
        Into->push_back(Line.string());
  }
}

} // namespace irgate::report
