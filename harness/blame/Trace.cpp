// Two front ends of different versions write nearly every function a little
// differently, and that alone does not make them the cause of anything. So if
// they differ, both optimisers get the IR of one of them. What still differs
// then is the optimiser's doing, and the two start from the same point. What no
// longer differs came from the front end.
//
// rustc and LDC do not compile IR. Each of them is followed from its own front
// end, which is blamed if the function is the same in both after no pass.
#include "irgate/harness/blame/Trace.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/graph/Rewriter.h"

#include <llvm/ADT/SetVector.h>

using namespace llvm;

namespace irgate::blame {

static bool shows(const Round &R, StringRef Id, ArrayRef<std::string> Symbols) {
  return Id.empty() ? any_of(Symbols, [&](StringRef S) { return R.changes(S); })
                    : R.hasCause(Id);
}

/// Blames the front end if it differs in \p Symbols or in what they use.
static bool blameFrontEnd(const Round &FrontEnds, StringRef Id,
                          ArrayRef<std::string> Symbols, Finding &F) {
  std::string Diff = FrontEnds.hunks([&](const diff::Change &C) {
    return !Id.empty() && C.Cause.Id == Id && is_contained(Symbols, C.Symbol);
  });
  if (Diff.empty())
    Diff = FrontEnds.hunks([&](const diff::Change &C) {
      return !Id.empty() && FrontEnds.hasCause(Id)
                 ? C.Cause.Id == Id
                 : is_contained(Symbols, C.Symbol);
    });
  if (Diff.empty()) {
    Surroundings Around(FrontEnds.IR[diff::New].Text, 0);
    StringSet<> Used;
    for (const std::string &Symbol : Symbols)
      for (const std::string &Reached : Around.reachableFrom(Symbol))
        Used.insert_range(symbolsIn(Around.Definitions.lookup(Reached)));
    // The module's own properties, types and metadata may bear on anything.
    Diff = FrontEnds.hunks([&](const diff::Change &C) {
      return Used.contains(C.Symbol) || C.Entity == "module" ||
             C.Entity == "type" || C.Entity == "metadata";
    });
  }
  if (Diff.empty())
    return false;
  F.From = Part::FrontEnd;
  F.Diff = std::move(Diff);
  return true;
}

Expected<Finding> locate(Contest &Cell, StringRef Id,
                         ArrayRef<std::string> Symbols) {
  Expected<const Round &> FrontEnds = Cell.frontEnds();
  if (!FrontEnds)
    return FrontEnds.takeError();
  Finding F{.From = Part::Optimiser};
  if (FrontEnds->Found.Equal || (!Id.empty() && FrontEnds->hasCause(Id) &&
                                 blameFrontEnd(*FrontEnds, Id, Symbols, F)))
    return F;
  bool OptimisersAgree = true;
  for (diff::Side From : Cell.crossings()) {
    Expected<const Round &> Crossed = Cell.crossed(From);
    if (!Crossed)
      return Crossed.takeError();
    if (shows(*Crossed, Id, Symbols)) {
      F.SharedInput = From;
      return F;
    }
    OptimisersAgree &= !shows(*Crossed, "", Symbols);
  }
  if (!blameFrontEnd(*FrontEnds, Id, Symbols, F))
    return F;
  if (Cell.crossings().empty() || !OptimisersAgree) {
    F.From = Part::Unknown;
    F.Reason = Cell.crossings().empty()
                   ? "its unoptimised IR differs in other ways, and the two "
                     "optimisers cannot be given one input"
                   : "it needs both the other unoptimised IR and the other "
                     "optimiser, or is a different edit without the first";
  }
  return F;
}

namespace {

/// Follows functions through one pair of runs.
class Tracer {
public:
  Tracer(Contest &Cell, Both<Driver> Drivers, Both<StringRef> Inputs)
      : Cell(Cell), Drivers(std::move(Drivers)),
        Around{Surroundings(Inputs[0], Cell.dialect(diff::Old)),
               Surroundings(Inputs[1], Cell.dialect(diff::New))},
        Compare(Cell.comparer(Around)) {}

  /// Runs the compilers, unless these functions are listed already. With
  /// \p Callees, those that they may inline are listed as well.
  Error list(ArrayRef<std::string> Functions, bool Callees) {
    // Each costs a few hundred printings.
    constexpr size_t MostCallees = 200;
    bool Gains = false;
    for (StringRef Function : Functions)
      for (diff::Side S : diff::Sides) {
        Arguments Names{nameOn(S, Function)};
        if (Callees)
          Names = Around[S].reachableFrom(Names[0]);
        for (const std::string &Name : ArrayRef(Names).take_front(MostCallees))
          Gains |= Listed[S].insert(Name).second;
      }
    if (!Gains)
      return Error::success();
    return Cell
        .list(
            {Drivers[0].listing(Arguments(Listed[0].begin(), Listed[0].end())),
             Drivers[1].listing(Arguments(Listed[1].begin(), Listed[1].end()))})
        .moveInto(Listings);
  }

  /// With \p Until, only the steps before those places count.
  Expected<Parting> partingOf(StringRef Function, StringRef Id,
                              Both<size_t> Until = {SIZE_MAX, SIZE_MAX}) const {
    Both<ArrayRef<Step>> Steps;
    Both<StringRef> Start;
    for (diff::Side S : diff::Sides) {
      std::string Name = nameOn(S, Function);
      auto Found = Listings[S].Functions.find(Name);
      if (Found == Listings[S].Functions.end())
        return makeError("{0} lists no pass on it",
                         Drivers[S].call().Command[0]);
      Steps[S] = ArrayRef(Found->second).take_while([&](const Step &Each) {
        return Each.Order < Until[S];
      });
      // The text of an older front end is not in this compiler's spelling.
      Start[S] = Around[S].Definitions.lookup(Name);
      if (Start[S].empty() || Respelled)
        Start[S] = Found->second.front().Text;
    }
    return follow(Start, Steps, Compare, Id);
  }

  /// The inliner copies what earlier passes did to a callee. This moves \p P
  /// into the callee that differed when it was inlined, if one did.
  Error descend(Parting &P, StringRef Id, std::string &Callee) const {
    SetVector<std::string, Arguments, std::set<std::string>> Inlined;
    auto AddGone = [&](StringRef Caller, diff::Side S) {
      Arguments Before = symbolsIn(Caller), After = symbolsIn(P.After[S]);
      for (const std::string &Name : Before)
        if (Listed[S].contains(Name) &&
            count(After, Name) < count(Before, Name))
          Inlined.insert(Name);
    };
    for (diff::Side S : diff::Sides)
      AddGone(P.Before[S], S);
    for (size_t Next = 0; Next < Inlined.size(); ++Next) {
      std::optional<Parting> Own =
          expectedToOptional(partingOf(Inlined[Next], Id, P.Order));
      if (Own && Own->When != Parting::Never) {
        P = std::move(*Own);
        Callee = Inlined[Next];
        return isInliner(P) ? descend(P, Id, Callee) : Error::success();
      }
      for (diff::Side S : diff::Sides)
        AddGone(lastBefore(S, Inlined[Next], P.Order[S]), S);
    }
    return Error::success();
  }

  static bool isInliner(const Parting &P) {
    return P.When == Parting::AtPass && !P.InLoop &&
           StringRef(P.Ran.Name).ends_with("inline");
  }

  /// Fills in \p F, whose part is the optimiser or the back end.
  Error explain(Finding &F, StringRef Id) {
    Expected<Parting> P = partingOf(F.Function, Id);
    if (P && isInliner(*P)) {
      if (Error Failure = list({F.Function}, /*Callees=*/true))
        return Failure;
      if (P = partingOf(F.Function, Id); P)
        if (Error Failure = descend(*P, Id, F.Inlined))
          return Failure;
    }
    if (!P) {
      F.Reason = toString(P.takeError());
      return Error::success();
    }
    if (P->When == Parting::Never) {
      F.Reason = Id.empty() ? "what differs is not in the listings of passes, "
                              "which leave out the content of metadata and "
                              "the attributes of calls"
                            : "the cause is not in the listings of passes";
      return Error::success();
    }
    F.Diff = diffOf(*P, Id);
    if (P->When == Parting::FromStart) {
      F.From = Part::FrontEnd;
      return Error::success();
    }
    F.Ran = P->Ran;
    if (P->OnlyOn)
      F.Notes.push_back(formatv("only {0} runs that pass here",
                                *P->OnlyOn == diff::Old
                                    ? "the compiler to compare with"
                                    : "the suite's compiler"));
    if (!P->Rivals.empty())
      F.Notes.push_back("it may also be one of the loop passes just before: " +
                        join(P->Rivals, ", "));
    return Error::success();
  }

  /// Whether the inputs are of one compiler, and read by another version.
  bool Respelled = false;

private:
  /// What \p Function is called on one side. A relaxation may hide a hash.
  std::string nameOn(diff::Side S, StringRef Function) const {
    if (Around[S].Definitions.contains(Function))
      return Function.str();
    diff::Rewriter Rules = cantFail(diff::Rewriter::create(Cell.rules()));
    std::string Wanted = Rules.symbol(Function.str());
    Arguments Alike;
    for (StringRef Name : Around[S].Definitions.keys())
      if (Rules.symbol(Name.str()) == Wanted)
        Alike.push_back(Name.str());
    return Alike.size() == 1 ? Alike[0] : Function.str();
  }

  StringRef lastBefore(diff::Side S, StringRef Function, size_t Order) const {
    auto Found = Listings[S].Functions.find(nameOn(S, Function));
    if (Found != Listings[S].Functions.end())
      for (const Step &Each : reverse(Found->second))
        if (Each.Order < Order)
          return Each.Text;
    return "";
  }

  std::string diffOf(const Parting &P, StringRef Id) const {
    if (!P.InLoop && !Step{.Text = P.After[0]}.isMachineCode() &&
        !Step{.Text = P.After[1]}.isMachineCode())
      if (auto Found = expectedToOptional(Compare.compare(P.After)))
        return Round{.Found = std::move(*Found)}.hunks(
            [&](const diff::Change &C) {
              return Id.empty() || C.Cause.Id == Id;
            });
    return diffOfInstructions(P.After);
  }

  Contest &Cell;
  Both<Driver> Drivers;
  Both<Surroundings> Around;
  StateComparer Compare;
  Both<std::set<std::string>> Listed;
  Both<Listing> Listings;
};

} // namespace

/// Follows those of \p All that are to be followed from \p Input.
static Error followAll(Contest &Cell, std::optional<diff::Side> Input,
                       MutableArrayRef<Finding> All, StringRef Id) {
  auto Own = make_filter_range(All, [&](const Finding &F) {
    return F.From != Part::FrontEnd && F.SharedInput == Input;
  });
  Arguments Names;
  for (const Finding &F : Own)
    Names.push_back(F.Function);
  if (Names.empty())
    return Error::success();
  const Round &FrontEnds = cantFail(Cell.frontEnds());
  Tracer T(Cell,
           Input ? cantFail(Cell.crossed(*Input)).Drivers : Cell.drivers(),
           {FrontEnds.IR[Input.value_or(diff::Old)].Text,
            FrontEnds.IR[Input.value_or(diff::New)].Text});
  T.Respelled = Input && Cell.dialect(diff::Old) != Cell.dialect(diff::New);
  if (Error Failure = T.list(Names, /*Callees=*/false))
    return Failure;
  for (Finding &F : Own) {
    Part Located = F.From;
    std::string Doubt = std::exchange(F.Reason, "");
    F.Diff.clear();
    if (Error Failure = T.explain(F, Id))
      return Failure;
    if (F.From == Part::FrontEnd && (Input || FrontEnds.Found.Equal)) {
      F.From = Located;
      F.Reason = "the two compilers read or print the same input differently";
    } else if (Located == Part::Unknown && !F.Ran.Name.empty()) {
      F.From = Part::Optimiser;
      if (!Id.empty())
        F.Notes.push_back("the unoptimised IR differs in other ways, which may "
                          "have led the pass to do this");
    } else if (F.From == Part::Unknown) {
      F.Reason = Doubt;
    }
    if (Input && F.From == Part::Optimiser && FrontEnds.changes(F.Function))
      F.Notes.push_back(formatv(
          "its unoptimised IR differs too; both optimisers were given that of "
          "{0}",
          *Input == diff::Old ? "the compiler to compare with"
                              : "the suite's compiler"));
  }
  return Error::success();
}

Expected<std::vector<Finding>>
traceIR(Contest &Cell, ArrayRef<std::string> Functions, StringRef Id) {
  std::vector<Finding> All;
  for (const std::string &Function : Functions) {
    if (Error Failure = locate(Cell, Id, Function).moveInto(All.emplace_back()))
      return Failure;
    All.back().Function = Function;
  }
  for (std::optional<diff::Side> Input :
       {std::optional<diff::Side>(), {diff::Old}, {diff::New}})
    if (Error Failure = followAll(Cell, Input, All, Id))
      return Failure;
  return All;
}

Expected<std::vector<Finding>> traceCode(Contest &Cell,
                                         ArrayRef<std::string> Functions) {
  Expected<const Round &> FrontEnds = Cell.frontEnds();
  if (!FrontEnds)
    return FrontEnds.takeError();
  const Both<Driver> &Drivers = Cell.drivers();
  Tracer T(Cell, {Drivers[0].writingAssembly(), Drivers[1].writingAssembly()},
           {FrontEnds->IR[0].Text, FrontEnds->IR[1].Text});
  if (Error Failure = T.list(Functions, /*Callees=*/false))
    return Failure;
  std::vector<Finding> All;
  for (const std::string &Function : Functions) {
    Finding &F = All.emplace_back(Finding{Function, Part::BackEnd});
    if (Error Failure = T.explain(F, ""))
      return Failure;
    if (F.Ran.Name.empty()) {
      F.From = Part::BackEnd;
      F.Diff.clear();
      F.Reason = "the listings of its passes show no point where the two part";
    }
  }
  return All;
}

} // namespace irgate::blame
