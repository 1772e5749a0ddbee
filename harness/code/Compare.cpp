#include "irgate/harness/code/Compare.h"
#include "irgate/harness/code/Edits.h"
#include "irgate/harness/diff/match/Align.h"
#include "irgate/harness/triage/Names.h"
#include "irgate/harness/triage/rules/Rules.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;
using irgate::report::Risk;
using irgate::triage::Pattern;

namespace irgate::code {
namespace {

using Lines = std::vector<StringRef>;

std::string shownName(StringRef Symbol) {
  return triage::code(triage::familyOf(Symbol));
}

/// The lines of an entry, by what they say.
struct Parts {
  Lines Symbol, Instructions, Padding, Unwind, Data;

  explicit Parts(const Entry &E) {
    Lines *Block = E.isFunction() ? &Instructions : &Data;
    for (StringRef Line : E.Lines) {
      if (Line.starts_with(".D") || Line.starts_with(".U"))
        Block = Line[1] == 'D' ? &Data : &Unwind;
      bool IsSymbol = Line.starts_with(".symbol") ||
                      Line.starts_with(".alias") ||
                      Line.starts_with(".section");
      (IsSymbol                       ? Symbol
       : Line.starts_with(".cfi_")    ? Unwind
       : Line.starts_with(".padding") ? Padding
                                      : *Block)
          .push_back(Line);
    }
  }
};

/// The changes of one entry.
class EntryComparer {
public:
  EntryComparer(EntryPair Pair, bool ChangedInIR, const Machine &Traits)
      : Pair(Pair), Any(*(Pair[1] ? Pair[1] : Pair[0])),
        ChangedInIR(ChangedInIR), Traits(Traits) {}

  std::vector<diff::Change> changes() {
    if (Pair[0] && Pair[1])
      compareBoth();
    else if (!is_contained(Any.Lines, ".used"))
      addOneSided();
    return std::move(Changes);
  }

  std::string hunk(unsigned Context) const {
    std::array<Lines, 2> Sides;
    for (auto [E, Own] : zip_equal(Pair, Sides)) {
      if (E && E->isFunction())
        Own.push_back(E->FiguresLine);
      if (E)
        append_range(Own, E->Lines);
    }
    return lineDiff(Sides, Context);
  }

private:
  static std::string lineDiff(const std::array<Lines, 2> &Sides,
                              unsigned Context) {
    // One new label would otherwise mark every later jump.
    std::array<std::vector<uint64_t>, 2> Keys;
    for (size_t S : {0, 1})
      for (StringRef Line : Sides[S])
        Keys[S].push_back(xxh3_64bits(withoutLabelNumbers(Line)));
    auto LabelsIn = [](const Lines &All) {
      return count_if(All, [](StringRef Line) { return Line.ends_with(":"); });
    };
    bool Exactly =
        Keys[0] == Keys[1] || LabelsIn(Sides[0]) == LabelsIn(Sides[1]);
    diff::Alignment Lined(Sides[0].size(), Sides[1].size());
    Lined.pairBy([&](diff::Side S, uint32_t N) {
      return Exactly ? xxh3_64bits(Sides[S][N]) : Keys[S][N];
    });
    return diff::lineDiff({Sides[0], Sides[1]}, Lined, Context);
  }

  /// The first few lines of each side that differ.
  static std::array<Lines, 2> firstDifferences(const Lines &Old,
                                               const Lines &New) {
    constexpr size_t MostShown = 3;
    diff::Alignment Lined(Old.size(), New.size());
    Lined.pairBy([&](diff::Side S, uint32_t N) {
      return xxh3_64bits((S == diff::Old ? Old : New)[N]);
    });
    std::array<Lines, 2> Shown;
    for (diff::Alignment::Pair Row : Lined.rows())
      for (size_t S : {0, 1})
        if (Row[!S] == diff::Alignment::Missing && Shown[S].size() < MostShown)
          Shown[S].push_back((S ? New : Old)[Row[S]]);
    return Shown;
  }

  /// It stands for both entries, so that accepting a change accepts no other.
  StringRef fingerprint() {
    if (Whole.empty()) {
      std::string Text;
      for (const Entry *E : Pair)
        Text += (E ? E->FiguresLine + join(E->Lines, "\n") : "") + '\0';
      Whole = utohexstr(xxh3_64bits(Text), /*LowerCase=*/true, 16);
    }
    return Whole;
  }

  void add(StringRef Property, Pattern P, const std::array<Lines, 2> &Shown) {
    diff::Change &C = Changes.emplace_back(
        diff::Change{.Kind = !Pair[0]   ? "added"
                             : !Pair[1] ? "removed"
                                        : "changed",
                     .Entity = report::CodeEntity.str(),
                     .Symbol = Any.Kind == "section" ? "" : Any.Symbol,
                     .Property = Property.str(),
                     .Item = Any.Kind,
                     .BeforeText = join(Shown[0], "\n"),
                     .AfterText = join(Shown[1], "\n"),
                     .Fingerprint = fingerprint().str()});
    C.Before = Shown[0].empty() ? "" : Shown[0][0];
    C.After = Shown[1].empty() ? "" : Shown[1][0];
    C.Index = Changes.size() > 1 ? utostr(Changes.size() - 1) : "";
    P.Name = "code " + P.Name;
    P.Summary = "code: " + P.Summary;
    if (P.Kind != report::BodyKind && !Any.Name.empty())
      P.Detail = (Pair[0] && Pair[1] ? "in " : "") + shownName(Any.Symbol);
    for (size_t S : {0, 1})
      for (StringRef Line : Shown[S])
        P.Example += ("-+"[S] + Line.str()) + "\n";
    C.Cause = P.stored();
  }

  static Pattern plain(StringRef Name, const Twine &Summary,
                       Risk Danger = Risk::Behaviour) {
    return {Name.str(), "", Danger, Summary.str()};
  }

  /// The IR's own causes say more about such a change than its code could.
  static Pattern followsIR() { return plain("follows ir", report::FollowsIR); }

  void addOneSided() {
    StringRef What = Pair[1] ? "added" : "removed";
    std::string Head = Any.Kind + " " + escaped(Any.Name);
    std::array<Lines, 2> Shown;
    Shown[Pair[1] != nullptr] = {Head};
    bool Breaks = Pair[0] && Any.binding() == "global" && Any.Kind != "symbol";
    std::string Noun = (Breaks ? "global " : "") +
                       (Any.Kind == "data" ? "variable" : Any.Kind) + "s";
    add(What,
        ChangedInIR ? followsIR()
                    : plain(Noun + " " + What.str(), Noun + " are " + What,
                            Breaks ? Risk::Abi : Risk::Behaviour),
        Shown);
  }

  void addEdit(const Edit &E) {
    auto [Old, New] = E.Shapes;
    StringRef Mnemonic = StringRef(Old.empty() ? New : Old).split(' ').first;
    Pattern P =
        plain(Mnemonic, Old == New    ? "other numbers in " + triage::code(Old)
                        : Old.empty() ? triage::code(New) + " is added"
                        : New.empty() ? triage::code(Old) + " is removed"
                                      : triage::code(Old) + " becomes " +
                                            triage::code(New));
    P.Key = Old + "\n" + New;
    P.Theme = Old == New ? "machine instructions have other numbers"
                         : "a few machine instructions give way to others";
    add("instructions", P, E.Lines);
  }

  void addInstructions(const Difference &Found, const Parts &Old,
                       const Parts &New) {
    auto Add = [&](StringRef Property, const Pattern &P) {
      add(Property, P, firstDifferences(Old.Instructions, New.Instructions));
    };
    if (Found.What == Difference::Registers) {
      Add("registers", plain("registers", "other registers only"));
    } else if (Found.What == Difference::Order) {
      Add("order", plain("order", "another order only"));
    } else if (Found.What == Difference::RegistersAndOrder) {
      Add("registers-and-order",
          plain("registers and order", "other registers and another order"));
    } else if (ChangedInIR) {
      Add("instructions", followsIR());
    } else if (Found.What == Difference::Targets) {
      Add("instructions",
          plain("targets", "instructions lead to other labels or constants"));
    } else if (Found.What == Difference::Edited) {
      for (const Edit &E : Found.Edits)
        addEdit(E);
    } else {
      Pattern P = plain("rewritten",
                        "many instructions differ in " + shownName(Any.Symbol));
      P.Key = Any.Name;
      P.Kind = report::BodyKind;
      Add("instructions", P);
    }
  }

  /// Other instructions renumber and reorder a function's constants.
  static bool haveSameConstants(const Parts &Old, const Parts &New) {
    std::array<std::vector<std::string>, 2> Sides;
    for (auto [Of, Blocks] : zip_equal(std::array{&Old, &New}, Sides)) {
      for (StringRef Line : Of->Data) {
        if (Line.starts_with(".D") || Blocks.empty())
          Blocks.emplace_back();
        Blocks.back() += withoutLabelNumbers(Line) + "\n";
      }
      sort(Blocks);
    }
    return Sides[0] == Sides[1];
  }

  void compareBoth() {
    if (Pair[0]->Lines == Pair[1]->Lines &&
        Pair[0]->Figures.Bytes == Pair[1]->Figures.Bytes)
      return;
    Parts Old(*Pair[0]), New(*Pair[1]);
    Difference Found =
        compareInstructions({Old.Instructions, New.Instructions}, Traits);
    if (Found.What != Difference::None)
      addInstructions(Found, Old, New);
    if (Old.Symbol != New.Symbol) {
      bool IsPublic = any_of(Pair, [](const Entry *E) {
        return E->binding() == "global" || E->binding() == "weak";
      });
      add("symbol",
          Any.Kind == "section"
              ? plain("sections", "sections have other flags or alignments")
          : IsPublic && Pair[0]->binding() != Pair[1]->binding()
              ? plain("binding", "symbols have another binding", Risk::Abi)
              : plain("symbols", "symbols have other properties or sections"),
          firstDifferences(Old.Symbol, New.Symbol));
    }
    if (Found.What == Difference::None ? Old.Data != New.Data
        : Found.What == Difference::Rewritten || ChangedInIR
            ? false
            : !haveSameConstants(Old, New))
      add("data",
          ChangedInIR ? followsIR()
          : Any.Kind == "object"
              ? plain("header", "the object's header differs")
          : Any.isFunction() ? plain("constants", "constants differ")
                             : plain("data", "data differs"),
          firstDifferences(Old.Data, New.Data));
    if (Found.What == Difference::None)
      compareLayout(Old, New);
  }

  /// Other instructions need other padding and other unwind rules, so these are
  /// changes of their own only if the instructions are the same.
  void compareLayout(const Parts &Old, const Parts &New) {
    auto Without = [&](const Entry *E, StringRef Start) {
      Lines Rest;
      copy_if(E->Lines, std::back_inserter(Rest),
              [&](StringRef Line) { return !Line.starts_with(Start); });
      return Rest;
    };
    bool PaddingDiffers = Old.Padding != New.Padding ||
                          Pair[0]->Figures.Bytes != Pair[1]->Figures.Bytes;
    if (PaddingDiffers && Pair[0]->Placement == Pair[1]->Placement) {
      add("padding",
          plain("padding", "the same instructions have other padding or "
                           "another encoding"),
          Old.Padding != New.Padding
              ? firstDifferences(Old.Padding, New.Padding)
              : std::array<Lines, 2>{
                    {{Pair[0]->FiguresLine}, {Pair[1]->FiguresLine}}});
      return;
    }
    // What is left, if nothing else differs, is a rule that has moved.
    Lines Before = Without(Pair[0], ".padding"),
          After = Without(Pair[1], ".padding");
    if (Old.Unwind != New.Unwind || (Changes.empty() && Before != After))
      add("unwind", plain("unwind", "unwind information differs"),
          Old.Unwind != New.Unwind ? firstDifferences(Old.Unwind, New.Unwind)
                                   : firstDifferences(Before, After));
  }

  EntryPair Pair;
  const Entry &Any;
  bool ChangedInIR;
  const Machine &Traits;
  std::string Whole;
  std::vector<diff::Change> Changes;
};

} // namespace

static void addHunk(diff::Hunk H, std::vector<diff::Change> Changes,
                    diff::Comparison &Into) {
  Into.Equal = false;
  Into.HunkOfChange.resize(Into.Changes.size() + Changes.size(),
                           Into.Hunks.size());
  move(Changes, std::back_inserter(Into.Changes));
  Into.Hunks.push_back(std::move(H));
}

static void addOverLimit(const report::FunctionCost &F,
                         const suite::SizeLimits &Limits,
                         diff::Comparison &Into) {
  // A function that is new has not grown; the total counts it.
  if ((!Limits.FunctionPercent && !Limits.FunctionBytes) || !F.Before ||
      F.growth() <= int64_t(Limits.FunctionBytes.value_or(0)) ||
      100.0 * F.growth() <= Limits.FunctionPercent.value_or(0) * F.base())
    return;
  diff::Change C{.Kind = "changed",
                 .Entity = report::CodeEntity.str(),
                 .Symbol = F.Name,
                 .Property = report::SizeProperty.str(),
                 .Item = "function",
                 .Before = utostr(F.base()) + " bytes",
                 .After = utostr(F.base() + F.growth()) + " bytes"};
  C.Fingerprint = utohexstr(xxh3_64bits(C.Before + C.After), true, 16);
  Pattern P{
      "size limit", "", Risk::Behaviour, "functions grow beyond their limit",
      shownName(F.Name) + " " + report::percentChange(F.base(), F.growth())};
  P.Example = "-" + C.Before + "\n+" + C.After + "\n";
  C.Cause = P.stored();
  addHunk({"size of @" + F.Name, P.Example}, {C}, Into);
}

Compared compare(const Listing &Before, const Listing &After,
                 const CompareOptions &Options) {
  // The attributes of a function change for all functions at once, and what
  // they do to the code is worth telling.
  StringSet<> InIR, BodyInIR;
  for (const diff::Change &C : Options.InIR) {
    InIR.insert(C.Symbol);
    if (!C.Symbol.empty() && C.Role != "dbg" &&
        (C.Entity != "function" || C.Property == "function") &&
        C.Kind != "renamed")
      BodyInIR.insert(C.Symbol);
  }
  std::vector<EntryPair> Pairs = pairEntries(Before, After);
  auto Either = [](const EntryPair &P) { return P[1] ? P[1] : P[0]; };
  if (Options.On.Selects)
    erase_if(Pairs,
             [&](auto &P) { return !Options.On.Selects(Either(P)->Name); });

  Compared Result{.Cost = {totalOf(Before), totalOf(After)}};
  DenseMap<const Entry *, std::string> Kinds;
  for (const EntryPair &Pair : Pairs) {
    if (!Options.ComparesCode)
      break;
    const Entry &E = *Either(Pair);
    EntryComparer One(Pair, BodyInIR.contains(E.Symbol),
                      machineOf(After.Architecture));
    std::vector<diff::Change> Changes = One.changes();
    if (Changes.empty())
      continue;
    Kinds[&E] = Changes[0].Property;
    addHunk({E.Kind == "section"  ? "section " + E.Name
             : E.Kind == "object" ? "object"
                                  : report::codeHunkTitle(E.Symbol),
             One.hunk(Options.On.Context)},
            std::move(Changes), Result.Difference);
  }
  Result.Cost.Functions =
      measure(Pairs, [&](const EntryPair &Pair) -> std::optional<std::string> {
        if (Kinds.contains(Either(Pair)) || InIR.contains(Either(Pair)->Symbol))
          return Kinds.lookup(Either(Pair));
        return std::nullopt;
      });
  for (const report::FunctionCost &F : Result.Cost.Functions)
    addOverLimit(F, Options.Limits, Result.Difference);
  return Result;
}

} // namespace irgate::code
