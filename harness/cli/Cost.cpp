#include "irgate/harness/report/Cost.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/report/ReportFile.h"
#include "irgate/harness/report/writers/TextLines.h"

using namespace llvm;

namespace irgate::cli {
namespace {

class CostTable {
public:
  explicit CostTable(StringRef Subject)
      : Rows{{"growth", "", "bytes", "stack", "instructions", "calls", "vector",
              Subject.str()}} {}

  void add(uint64_t Base, std::optional<int64_t> Growth,
           const std::optional<report::Figures> &Before,
           const std::optional<report::Figures> &After, const Twine &Name) {
    auto Sides = [&](auto Member) {
      auto Side = [&](const std::optional<report::Figures> &F) -> std::string {
        std::optional<uint64_t> Value =
            F ? std::optional<uint64_t>((*F).*Member) : std::nullopt;
        return Value ? utostr(*Value) : F ? "?" : "-";
      };
      return !Growth || Side(Before) == Side(After)
                 ? Side(After)
                 : Side(Before) + " > " + Side(After);
    };
    using report::Figures;
    Rows.push_back({Growth ? (*Growth > 0 ? "+" : "") + itostr(*Growth) : "",
                    Growth ? report::percentChange(Base, *Growth) : "",
                    Sides(&Figures::Bytes), Sides(&Figures::Stack),
                    Sides(&Figures::Instructions), Sides(&Figures::Calls),
                    Sides(&Figures::Vector), Name.str()});
  }

  void print(raw_ostream &Out) const {
    std::array<size_t, Columns> Widths{};
    for (const auto &Row : Rows)
      for (auto [Width, Text] : zip_equal(Widths, Row))
        Width = std::max(Width, Text.size());
    for (const auto &Row : Rows) {
      for (auto [Width, Text] : zip(Widths, drop_end(Row)))
        Out << right_justify(Text, Width) << "  ";
      Out << Row.back() << "\n";
    }
  }

private:
  static constexpr size_t Columns = 8;
  std::vector<std::array<std::string, Columns>> Rows;
};

class Cost : public Command {
  ReportChoice Input;
  bool All = false;

  void declare(CLI::App &App) override {
    Input.declare(App);
    App.add_flag("--all", All,
                 "List every function whose figures changed, not only those "
                 "that grew or shrank most");
  }

  static std::string describe(const report::Growth &G, bool NamesCell) {
    using report::text::safe;
    const report::FunctionCost &F = *G.Function;
    std::string Source = diff::demangled(F.Name);
    std::string Text = safe(Source.empty() ? F.Name : Source, 80);
    if (!F.Includes.empty())
      Text +=
          " (with " + report::text::counted(F.Includes.size(), "callee") + ")";
    return NamesCell ? Text + " in " + safe(G.In->id()) : Text;
  }

  void printFunctions(const report::Report &R) const {
    constexpr size_t MostAtEachEnd = 15;
    std::vector<report::Growth> Changed;
    for (const report::Cell &C : R.Cells)
      if (C.Cost)
        for (const report::FunctionCost &F : C.Cost->Functions)
          if (!F.CountsWithCallers && (F.growth() || F.Before != F.After))
            Changed.push_back({&C, &F});
    if (Changed.empty())
      return;
    stable_sort(Changed, [](const auto &A, const auto &B) {
      return A.Function->growth() > B.Function->growth();
    });
    size_t Left =
        All ? 0 : Changed.size() - std::min(Changed.size(), 2 * MostAtEachEnd);
    if (Left)
      Changed.erase(Changed.begin() + MostAtEachEnd,
                    Changed.end() - MostAtEachEnd);
    CostTable Table("function");
    for (const report::Growth &G : Changed)
      Table.add(G.Function->base(), G.Function->growth(), G.Function->Before,
                G.Function->After, describe(G, R.Cells.size() > 1));
    Table.print(outs() << "\n");
    if (Left)
      outs() << "--all lists " << report::text::counted(Left, "more function")
             << ".\n";
  }

  Expected<Exit> run() override {
    Expected<report::Report> R = Input.load();
    if (!R)
      return R.takeError();
    std::vector<report::SizeTotal> Totals = sizeTotals(*R);
    if (Totals.empty())
      return makeError("{0} has no sizes; they are measured for a suite whose "
                       "'compare' has \"code\" or \"size\"",
                       Input.File);
    CostTable Table("total");
    for (const report::SizeTotal &T : Totals) {
      std::string Name = report::text::safe(report::Cell{
          .Suite = T.Suite, .Target = T.Target, .Variant = T.Variant}
                                                .id());
      if (T.Compared < T.Cells)
        Name += formatv(" ({0} of {1} cells have no baseline{2})",
                        T.Cells - T.Compared, T.Cells,
                        T.Compared ? ", and are left out" : "");
      if (T.Compared)
        Table.add(T.Before.Bytes, int64_t(T.After.Bytes - T.Before.Bytes),
                  T.Before, T.After,
                  Name + (T.Exceeds ? ", over its limit" : ""));
      else
        Table.add(0, std::nullopt, std::nullopt, T.All, Name);
    }
    Table.print(outs());
    printFunctions(*R);
    return Exit::Ok;
  }
};

RegisterCommand<Cost> CostEntry("cost",
                                "List the bytes, stack and instructions that a "
                                "run's functions gained and lost",
                                "irgate cost\n"
                                "irgate cost out --all");

} // namespace
} // namespace irgate::cli
