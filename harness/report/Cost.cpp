#include "irgate/harness/report/Cost.h"

#include <llvm/Support/FormatVariadic.h>

#include <cmath>

using namespace llvm;

namespace irgate::report {

Figures &Figures::operator+=(const Figures &Other) {
  Bytes += Other.Bytes;
  Instructions += Other.Instructions;
  Calls += Other.Calls;
  if (Other.Stack)
    Stack = Stack.value_or(0) + *Other.Stack;
  if (Other.Vector)
    Vector = Vector.value_or(0) + *Other.Vector;
  return *this;
}

uint64_t FunctionCost::base() const {
  return (Before ? Before->Bytes : 0) + IncludedBefore;
}

int64_t FunctionCost::growth() const {
  return CountsWithCallers
             ? 0
             : int64_t((After ? After->Bytes : 0) + IncludedAfter - base());
}

bool hasWholeTotals(const Report &R) {
  return R.Run.Shards == 1 && none_of(R.Run.Filters, [](StringRef Option) {
           return is_contained({"--case", "--style", "--failed"}, Option);
         });
}

std::vector<SizeTotal> sizeTotals(const Report &R) {
  std::map<std::array<StringRef, 3>, SizeTotal> ByName;
  for (const Cell &C : R.Cells) {
    if (!C.Cost)
      continue;
    SizeTotal &T = ByName
                       .try_emplace({C.Suite, C.Target, C.Variant},
                                    SizeTotal{C.Suite, C.Target, C.Variant})
                       .first->second;
    ++T.Cells;
    T.All += C.Cost->After;
    if (C.Cost->Before) {
      ++T.Compared;
      T.Before += *C.Cost->Before;
      T.After += C.Cost->After;
    }
  }
  std::vector<SizeTotal> All;
  append_range(All, make_second_range(ByName));
  if (hasWholeTotals(R))
    for (const SuiteInfo &S : R.Suites)
      for (SizeTotal &T : All)
        if (S.TotalGrowthPercent && T.Suite == S.Name &&
            100 * (double(T.After.Bytes) - T.Before.Bytes) >
                *S.TotalGrowthPercent * T.Before.Bytes)
          T.Exceeds = S.TotalGrowthPercent;
  return All;
}

bool exceedsTotalLimit(const Report &R) {
  return any_of(R.Suites,
                [](auto &S) { return S.TotalGrowthPercent.has_value(); }) &&
         any_of(sizeTotals(R), [](auto &T) { return T.Exceeds.has_value(); });
}

std::vector<Growth> functionsByGrowth(const Report &R) {
  std::vector<Growth> All;
  for (const Cell &C : R.Cells)
    if (C.Cost)
      for (const FunctionCost &F : C.Cost->Functions)
        if (F.growth())
          All.push_back({&C, &F});
  stable_sort(All, [](const Growth &A, const Growth &B) {
    return A.Function->growth() > B.Function->growth();
  });
  return All;
}

std::string percentChange(uint64_t Before, int64_t Change) {
  if (!Change)
    return "0%";
  if (!Before)
    return "new";
  // A change is never rounded to nothing.
  double Percent = 100.0 * Change / Before;
  int Digits = std::max(1.0, -std::floor(std::log10(std::abs(Percent))));
  return formatv("{0}", format("%+.*f%%", Digits, Percent));
}

std::string codeHunkTitle(StringRef Symbol) {
  return "code of @" + Symbol.str();
}

std::optional<uint32_t> codeHunkOf(const Report &R, const Cell &C,
                                   StringRef Symbol) {
  std::string Title = codeHunkTitle(Symbol);
  for (uint32_t Index : C.Hunks)
    if (R.Hunks[Index].Title == Title)
      return Index;
  return std::nullopt;
}

static void writeFigures(json::OStream &Out, StringRef Suffix,
                         const std::optional<Figures> &F) {
  if (!F)
    return;
  std::pair<StringRef, std::optional<uint64_t>> All[] = {
      {"bytes", F->Bytes},
      {"stack", F->Stack},
      {"instructions", F->Instructions},
      {"calls", F->Calls},
      {"vector", F->Vector}};
  for (auto [Name, Value] : All)
    if (Value)
      Out.attribute((Name + Suffix).str(), *Value);
}

static std::optional<Figures> readFigures(const Node &From, StringRef Suffix) {
  auto Read = [&](StringRef Name) -> std::optional<uint64_t> {
    const Node *Value = From.find((Name + Suffix).str());
    return Value ? std::optional(Value->as<uint64_t>()) : std::nullopt;
  };
  if (!Read("bytes"))
    return std::nullopt;
  return Figures{*Read("bytes"), Read("instructions").value_or(0),
                 Read("calls").value_or(0), Read("stack"), Read("vector")};
}

/// A list with each of \p Items as an object on a line of its own.
template <typename Range, typename Writer>
static void writeRows(json::OStream &Out, StringRef Key, const Range &Items,
                      Writer Write) {
  if (Items.empty())
    return;
  Out.attributeArray(Key, [&] {
    for (const auto &Item : Items) {
      std::string Text;
      raw_string_ostream Memory(Text);
      json::OStream Row(Memory);
      Row.object([&] { Write(Row, Item); });
      Out.rawValue(Text);
    }
  });
}

void writeSizeTotals(json::OStream &Out, const Report &R) {
  writeRows(Out, "sizes", sizeTotals(R),
            [](json::OStream &Row, const SizeTotal &T) {
              Row.attribute("suite", jsonText(T.Suite));
              Row.attribute("target", jsonText(T.Target));
              Row.attribute("variant", jsonText(T.Variant));
              Row.attribute("cells", T.Cells);
              writeFigures(Row, "", T.All);
              Row.attribute("compared", T.Compared);
              if (T.Compared) {
                writeFigures(Row, "_before", T.Before);
                writeFigures(Row, "_after", T.After);
              }
              if (T.Exceeds)
                Row.attribute("exceeds_percent", *T.Exceeds);
            });
}

static void writeCellFigures(json::OStream &Out, const CellCost &Cost) {
  writeFigures(Out, "_before", Cost.Before);
  writeFigures(Out, "_after", Cost.After);
}

static CellCost readCellFigures(const Node &From) {
  From["bytes_after"].integer(0);
  return {readFigures(From, "_before"), *readFigures(From, "_after")};
}

void writeCosts(json::OStream &Out, const Report &R) {
  writeRows(
      Out, "costs",
      make_filter_range(R.Cells, [](const Cell &C) { return bool(C.Cost); }),
      [&](json::OStream &Row, const Cell &C) {
        Row.attribute("cell", &C - R.Cells.data());
        writeCellFigures(Row, *C.Cost);
      });
}

void writeFunctionCost(json::OStream &Out, const FunctionCost &F) {
  writeFigures(Out, "_before", F.Before);
  writeFigures(Out, "_after", F.After);
  Out.attribute("growth", F.growth());
  if (!F.Includes.empty()) {
    Out.attribute("includes", json::Array(map_range(F.Includes, jsonText)));
    Out.attribute("included_before", F.IncludedBefore);
    Out.attribute("included_after", F.IncludedAfter);
  }
  if (F.CountsWithCallers)
    Out.attribute("counts_with_callers", true);
  if (!F.Code.empty())
    Out.attribute("code", jsonText(F.Code));
  if (!F.Source.empty())
    Out.attribute("source", jsonText(F.Source));
}

static FunctionCost readFunctionCost(const Node &From) {
  return {From["name"].string(),
          readFigures(From, "_before"),
          readFigures(From, "_after"),
          From.get<Arguments>("includes"),
          From.get<uint64_t>("included_before"),
          From.get<uint64_t>("included_after"),
          From.get<bool>("counts_with_callers"),
          From.get<std::string>("code"),
          From.get<std::string>("source")};
}

void readCosts(const Node &Root, Report &R) {
  auto CellOf = [&](const Node &From) {
    return From["cell"].integer(0, int64_t(R.Cells.size()) - 1);
  };
  std::map<size_t, CellCost> ByCell;
  for (const Node &From : Root.list("costs"))
    ByCell[CellOf(From)] = readCellFigures(From);
  for (const Node &From : Root.list("functions")) {
    if (!From.find("growth"))
      continue;
    auto Found = ByCell.find(CellOf(From));
    if (Found == ByCell.end())
      From.fail("this function has a cost, and its cell is not in 'costs'");
    Found->second.Functions.push_back(readFunctionCost(From));
  }
  for (auto &[Index, Cost] : ByCell)
    R.Cells[Index].Cost = std::make_shared<CellCost>(std::move(Cost));
}

std::string costToText(const CellCost &Cost) {
  std::string Text;
  raw_string_ostream Memory(Text);
  json::OStream Out(Memory);
  Out.object([&] {
    writeCellFigures(Out, Cost);
    writeRows(Out, "functions", Cost.Functions,
              [](json::OStream &Row, const FunctionCost &F) {
                Row.attribute("name", jsonText(F.Name));
                writeFunctionCost(Row, F);
              });
  });
  return Text;
}

CellCost costFromText(StringRef Text) {
  Node Root = cantFail(parseJson(Text, "a worker's figures"));
  CellCost Cost = readCellFigures(Root);
  for (const Node &From : Root.list("functions"))
    Cost.Functions.push_back(readFunctionCost(From));
  return Cost;
}

} // namespace irgate::report
