// Both compilers must read each candidate, so it is text in the older one's
// spelling. Our own LLVM has the better edits, and what it prints can mostly be
// spelled that way again. Where it cannot, or where the IR is too new for it,
// parts are cut out of the text instead.
#include "irgate/harness/reduce/Disagreement.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/harness/reduce/InputEdits.h"
#include "irgate/harness/reduce/ShrinkText.h"
#include "irgate/harness/run/Comparer.h"

using namespace llvm;

namespace irgate::reduce {
namespace {

class DisagreementSearch {
public:
  DisagreementSearch(blame::Contest &Cell, const blame::Finding &Found,
                     StringRef Id, diff::Both<blame::Driver> Drivers,
                     const reading::Unit &Start, const Budget &Time)
      : Cell(Cell), Found(Found), Id(Id), Drivers(std::move(Drivers)),
        Name(Found.Inlined.empty() ? Found.Function : Found.Inlined),
        Major(Start.Dialect), Layout(golden::splitIR(Start.Text).Head.Layout),
        Best(Start.Text), Time(Time) {}

  Expected<std::string> run() {
    if (shrinkAsModule())
      return Best;
    if (!keeps(Best))
      return makeError("given one input, the two compilers do not differ from "
                       "the pass {0} on",
                       Found.Ran.describe());
    auto Keeps = [&](const Texts &Pair) {
      return expectedToOptional(read(Pair[0])) && keeps(Pair[0]);
    };
    Texts Twice{Best, Best};
    if (Error Failure = shrinkText(Twice, Keeps, /*KeepsVerifies=*/true, Time))
      return Failure;
    Best = Twice[0];
    // What our LLVM could not take may be gone now.
    shrinkAsModule();
    return Best;
  }

private:
  Expected<reading::Reading> read(const std::string &Text) const {
    return reading::read(
        reading::storedText({{.Text = Text, .Dialect = Major}}), "input",
        Cell.origin());
  }

  /// What a change keeps when the code around it goes.
  static Arguments essenceOf(const diff::Change &C) {
    return {C.Kind, C.Entity, C.Property, C.Item, C.Opcode};
  }

  bool keeps(const std::string &Text) {
    if (errorToBool(writeFile(Cell.file("input.ll"), Text)))
      return false;
    auto Listings = expectedToOptional(
        Cell.list({Drivers[0].listing(Name), Drivers[1].listing(Name)}));
    if (!Listings)
      return false;
    diff::Both<ArrayRef<blame::Step>> Steps{(*Listings)[0].Functions[Name],
                                            (*Listings)[1].Functions[Name]};
    if (Steps[0].empty() || Steps[1].empty())
      return false;
    diff::Both<blame::Surroundings> Around{
        blame::Surroundings(Text, Cell.dialect(diff::Old)),
        blame::Surroundings(Text, Cell.dialect(diff::New))};
    blame::StateComparer Compare = Cell.comparer(Around);
    diff::Both<StringRef> Start{Steps[0][0].Text, Steps[1][0].Text};
    if (Cell.dialect(diff::Old) == Cell.dialect(diff::New))
      Start.fill(Around[0].Definitions.lookup(Name));
    auto P = expectedToOptional(blame::follow(Start, Steps, Compare, Id));
    if (!P || P->Ran.Name != Found.Ran.Name)
      return false;
    if (!Id.empty() || P->InLoop || Found.From == blame::Part::BackEnd)
      return true;
    auto There = expectedToOptional(Compare.compare(P->After));
    if (!There)
      return false;
    // The first input that shows the disagreement says what it is.
    if (Witnesses.empty())
      for (const diff::Change &C : There->Changes)
        Witnesses.insert(essenceOf(C));
    return any_of(There->Changes, [&](const diff::Change &C) {
      return Witnesses.contains(essenceOf(C));
    });
  }

  /// Best as our LLVM prints it, with its function isolated unless \p Callees
  /// is absent. It is empty if our LLVM cannot take it.
  std::string asOurs(std::optional<bool> Callees) const {
    LLVMContext Context;
    auto M = expectedToOptional(
        Major > reading::OwnMajor
            ? ir::parse({Best, ""}, Context)
            : reading::toModule({.Text = Best, .Dialect = Major},
                                Cell.origin().preferred(), "", Context));
    if (!M || errorToBool(ir::verify(**M)) || !(*M)->getFunction(Name))
      return "";
    if (Callees)
      isolate(*(*M)->getFunction(Name), *Callees);
    return run::printModule(**M);
  }

  bool shrinkAsModule() {
    auto Keeps = [&](const Texts &Ours) {
      return keeps(respell(Ours[0], Major, Layout));
    };
    for (std::optional<bool> Callees : {std::optional(false), {true}, {}})
      if (Texts Ours{asOurs(Callees)};
          !Ours[0].empty() && Keeps(Ours) &&
          !errorToBool(shrinkModules(Ours, Keeps, Time, inputEdits()))) {
        Best = respell(Ours[0], Major, Layout);
        return true;
      }
    return false;
  }

  blame::Contest &Cell;
  const blame::Finding &Found;
  StringRef Id;
  diff::Both<blame::Driver> Drivers;
  std::string Name;
  unsigned Major;
  std::string Layout, Best;
  const Budget &Time;
  std::set<Arguments> Witnesses;
};

} // namespace

Expected<Disagreement> reduceDisagreement(blame::Contest &Cell,
                                          const blame::Finding &Found,
                                          StringRef Id, const Path &Stem,
                                          const Budget &Time) {
  bool InBackEnd = Found.From == blame::Part::BackEnd;
  diff::Both<blame::Driver> Drivers;
  for (diff::Side S : diff::Sides) {
    if (Error None =
            Cell.drivers()[S].standIn(Cell.dialect(S)).moveInto(Drivers[S]))
      return None;
    if (InBackEnd && !Drivers[S].hasBackEnd())
      return makeError("of these compilers, only clang runs its back end on a "
                       "file of IR");
    Drivers[S] = Drivers[S].reading(Cell.file("input.ll"));
    if (InBackEnd)
      Drivers[S] = Drivers[S].unoptimised().writingAssembly();
  }
  Expected<const blame::Round &> From =
      InBackEnd ? Cell.whole() : Cell.frontEnds();
  if (!From)
    return From.takeError();
  diff::Side Older = Found.SharedInput.value_or(
      Cell.dialect(diff::New) < Cell.dialect(diff::Old) ? diff::New
                                                        : diff::Old);

  Disagreement Result;
  if (Error Failure = DisagreementSearch(Cell, Found, InBackEnd ? "" : Id,
                                         Drivers, From->IR[Older], Time)
                          .run()
                          .moveInto(Result.Input))
    return Failure;
  if (Error Failure = writeFile(Cell.file("input.ll"), Result.Input))
    return Failure;
  if (!InBackEnd) {
    Expected<blame::Round> Last = Cell.run(Drivers);
    if (!Last)
      return Last.takeError();
    if (Last->Found.Equal)
      return makeError("the compilers agree on the reduced input when they do "
                       "not list their passes");
    Result.Outputs = {Last->Bytes[0], Last->Bytes[1]};
  }
  for (auto [Driver, Command, Side] :
       zip_equal(Drivers, Result.Commands, std::array{".before", ".after"}))
    Command = Driver.reading(Stem.native() + ".ll")
                  .writingTo(Stem.native() + Side + (InBackEnd ? ".s" : ".ll"))
                  .forAnyFolder();
  return Result;
}

} // namespace irgate::reduce
