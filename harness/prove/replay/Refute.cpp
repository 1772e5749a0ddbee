// Comparing two runs, and putting a difference into words.
#include "irgate/harness/prove/replay/Replay.h"

#include <llvm/ADT/APFloat.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::prove {
namespace {

class Trial {
public:
  Trial(Both<const Function *> Sides, Input &Given)
      : Sides(Sides), Given(Given), T(Given.T) {}

  /// Runs both sides, and returns whether they certainly differ.
  bool differs(unsigned MostSteps) {
    Runs[Old] = execute(Given, *Sides[Old], Old, MostSteps);
    if (Runs[Old].End == Run::Undefined ||
        (Runs[Old].End != Run::Returned &&
         (Runs[Old].Events.empty() ||
          Sides[Old]->Self.Promises.Whole.has("willreturn"))))
      return false;
    Runs[New] = execute(Given, *Sides[New], New, 2 * Runs[Old].Steps + 200);
    for (At = 0; At < Runs[Old].Events.size(); ++At) {
      const Event &Was = Runs[Old].Events[At];
      bool Counts = Runs[Old].End != Run::Unsure ||
                    !Was.By->Promises.Whole.has("willreturn");
      if (At == Runs[New].Events.size())
        return Counts && Runs[New].End == Run::Undefined;
      const Event &Is = Runs[New].Events[At];
      if (calleeOf(Was) != calleeOf(Is) ||
          Was.Operands.size() != Is.Operands.size() ||
          any_of(zip(Was.Operands, Is.Operands), [&](auto Each) {
            return differ(std::get<0>(Each), std::get<1>(Each));
          }))
        return Counts;
    }
    return Runs[Old].End == Run::Returned && findSpot();
  }

  unsigned steps() const { return Runs[Old].Steps + Runs[New].Steps; }
  /// Whether the difference is sure to show when the two are compiled and run.
  bool isPlain() const {
    return !SeesPoison && (Shown.In || At < Runs[New].Events.size());
  }

  Verdict describe(const Both<std::string> &Texts) {
    Verdict Found{Mark::Refuted};
    Both<std::string> Does;
    for (Side S : diff::Sides) {
      if (Shown.In)
        Does[S] = "leaves " + placeText(*Shown.In, Shown.Offset) + " = " +
                  laneText(contentOf(S, Shown), nullptr);
      else
        Does[S] = At < Runs[S].Events.size() ? eventText(Runs[S].Events[At], S)
                                             : Runs[S].Fault;
      Found.Programs[S] = withDriver(Texts[S], *Sides[S], Given, At + 1, Shown);
    }
    Found.Reason =
        Shown.In                        ? "it leaves other values in memory"
        : At == Runs[New].Events.size() ? "only the new side is undefined"
        : calleeOf(Runs[Old].Events[At]) + calleeOf(Runs[New].Events[At]) == ""
            ? "it returns another value"
            : "it makes other calls";
    describeInput(Found.Evidence);
    if (size_t Calls = At - bool(Shown.In); Calls)
      Found.Evidence.push_back(formatv("both: make {0} call{1} alike", Calls,
                                       Calls == 1 ? "" : "s"));
    Found.Evidence.push_back("old: " + Does[Old]);
    Found.Evidence.push_back("new: " + Does[New]);
    return Found;
  }

private:
  static std::string calleeOf(const Event &Of) {
    return Of.By->Named ? Of.By->Named->Name : "";
  }

  bool differ(const Lane &Was, const Lane &Is) {
    auto First = Given.locate(Was), Second = Given.locate(Is);
    // The address of a local means nothing outside, and constants may move.
    auto IsFixed = [&](const auto &Where, const Lane &L) {
      return Where ? Where->first->Is == Object::Given
                   : T.valueOf(L.Bits) != nullptr;
    };
    if (Was.Poison != False || T.width(Was.Bits) != T.width(Is.Bits) ||
        !IsFixed(First, Was))
      return false;
    if (Is.Poison == True)
      return SeesPoison = true;
    return Is.Poison == False && IsFixed(Second, Is) && Was.Bits != Is.Bits &&
           (First && Second && First->first == Second->first
                ? true
                : (First ? First->second.ult(GivenObjectSize)
                         : !Second || Given.isNull(Was)) &&
                      (Second ? Second->second.ult(GivenObjectSize)
                              : !First || Given.isNull(Is)));
  }

  Lane contentOf(Side S, const Spot &Where) {
    SmallVector<Byte, 8> All;
    const Bytes &Written = Runs[S].Written[Where.In];
    for (uint64_t Offset = Where.Offset; Offset < Where.Offset + Where.Size;
         ++Offset)
      All.push_back(Written.contains(Offset) ? Written.at(Offset)
                    : Where.In->Initial.contains(Offset)
                        ? Where.In->Initial.at(Offset)
                        : Byte{{T.constant(8, 0)}});
    return assemble(T, All, Sides[S]->Layout.isBigEndian(), Where.IsPointer);
  }

  bool isSeenByCaller(const Object &In) const {
    if (In.Is == Object::Variable)
      return all_of(Sides, [&](const Function *F) {
        return F->Symbols.contains(In.Name) && !F->Symbols.at(In.Name).IsLocal;
      });
    return In.Is == Object::Given && !In.Promised.has("byval") &&
           !In.Promised.has("dead_on_return") && !In.Promised.has("inalloca");
  }

  /// Memory that no run has read is zero.
  bool findSpot() {
    for (const Object &In : Given.Objects)
      for (Side S : diff::Sides)
        for (const auto &[Offset, Each] : Runs[S].Written[&In]) {
          if (!isSeenByCaller(In) || Each.Index > Offset)
            break;
          Spot Where{&In, Offset - Each.Index, T.width(Each.Of.Bits) / 8,
                     Each.Of.Origin != False};
          if (differ(contentOf(Old, Where), contentOf(New, Where))) {
            Shown = Where;
            return true;
          }
        }
    return false;
  }

  static std::string placeText(const Object &In, int64_t Offset) {
    std::string Name = In.Is == Object::Local ? In.Name.substr(1) : In.Name;
    return Offset == 0 ? Name : Name + (Offset > 0 ? "+" : "") + itostr(Offset);
  }

  std::string laneText(const Lane &L, Type *Ty) {
    if (L.Poison == True)
      return "poison";
    if (auto Where = Given.locate(L))
      return "&" + placeText(*Where->first, Where->second.getSExtValue());
    const APInt *Bits = T.valueOf(L.Bits);
    if (!Bits)
      return "?";
    if (L.Origin != False && Bits->isZero())
      return "null";
    SmallString<32> Text;
    if (Ty && Ty->isFloatingPointTy())
      APFloat(Ty->getFltSemantics(), *Bits).toString(Text);
    else
      Bits->toString(Text, 10, /*Signed=*/Bits->getBitWidth() > 1);
    return Text.str().str();
  }

  /// Takes a value of \p Ty from the front of \p From.
  std::string valueText(ArrayRef<Lane> &From, Type *Ty) {
    SmallVector<std::string> Parts;
    for (const LaneType &Each : laneTypes(Ty, Sides[Old]->Layout))
      Parts.push_back(laneText(From.consume_front(), Each.Ty));
    return Parts.size() == 1 ? Parts[0] : "{" + join(Parts, ", ") + "}";
  }

  std::string eventText(const Event &Of, Side S) {
    ArrayRef<Lane> Rest = Of.Operands;
    if (!Of.By->Named)
      return Rest.empty() ? "returns"
                          : "returns " + valueText(Rest, Sides[S]->Self.Result);
    SmallVector<std::string> Arguments;
    for (const Value *Each : drop_begin(Of.By->Operands))
      Arguments.push_back(valueText(Rest, Each->Ty));
    return "calls " + calleeOf(Of) + "(" + join(Arguments, ", ") + ")";
  }

  void describeInput(std::vector<std::string> &Lines) {
    constexpr size_t MostShown = 12;
    auto Add = [&](StringRef Title, SmallVector<std::string> &Items) {
      if (size_t Count = Items.size(); Count > MostShown) {
        Items.resize(MostShown);
        Items.push_back("and " + utostr(Count - MostShown) + " more");
      }
      if (!Items.empty())
        Lines.push_back(Title.str() + ": " + join(Items, ", "));
      Items.clear();
    };
    SmallVector<std::string> Items;
    for (auto [Argument, Own] :
         zip_equal(Sides[Old]->Arguments, Given.Arguments)) {
      ArrayRef<Lane> Rest = Own;
      Items.push_back(Argument->Name.str() + " = " +
                      valueText(Rest, Argument->Ty));
    }
    Add("arguments", Items);
    for (const Object &In : Given.Objects)
      for (const auto &[Offset, Each] : In.Initial)
        if (Each.Index == 0 && !Given.isNull(Each.Of))
          Items.push_back(placeText(In, Offset) + " = " +
                          (Each.Of.Origin == False
                               ? "i" + utostr(T.width(Each.Of.Bits)) + " "
                               : "") +
                          laneText(Each.Of, nullptr));
    Add("memory that is not zero", Items);
    for (const auto &[Name, Results] : Given.Results)
      for (ArrayRef<Lane> Rest : Results)
        if (!Rest.empty())
          Items.push_back(
              Name + " returns " +
              valueText(Rest, Sides[!Sides[Old]->Symbols.contains(Name)]
                                  ->Symbols.at(Name)
                                  .Result));
    Add("calls", Items);
  }

  Both<const Function *> Sides;
  Input &Given;
  Terms &T;
  Both<Run> Runs;
  /// The first event that differs.
  size_t At = 0;
  Spot Shown;
  bool SeesPoison = false;
};

} // namespace

bool agreeOnTheOnlyRun(Both<const Function *> Sides) {
  constexpr unsigned MostSteps = 10'000;
  if (!Sides[Old]->Arguments.empty() || Sides[Old]->Symbols.size() > 1 ||
      Sides[New]->Symbols.size() > 1)
    return false;
  Terms T;
  const Hints NoHints;
  Input Given(T, *Sides[Old], {}, NoHints, 0);
  Run Was = execute(Given, *Sides[Old], Old, MostSteps);
  Run Is = execute(Given, *Sides[New], New, MostSteps);
  return Was.End == Run::Returned && Is.End == Run::Returned &&
         Was.Events.back().Operands == Is.Events.back().Operands &&
         all_of(Is.Events.back().Operands, [&](const Lane &Each) {
           return T.valueOf(Each.Bits) && Each.Poison == False;
         });
}

/// A run shows only the calls that may write. If one side knows more about a
/// callee than the other, the same calls would look like different ones.
static bool disagreeOnACallee(Both<const Function *> Sides) {
  StringMap<bool> MayWrite;
  for (const Function *F : Sides)
    for (const Value &I : F->Values)
      if (I.isCall() && I.Named && !I.Named->IsDefined &&
          !isKnownToCompilers(*I.Named)) {
        bool Writes = I.Promises.memoryUse().all() & MemoryUse::Write;
        if (MayWrite.try_emplace(I.Named->Name, Writes).first->second != Writes)
          return true;
      }
  return false;
}

std::optional<Verdict> refute(Both<const Function *> Sides,
                              const Both<std::string> &Texts,
                              ArrayRef<Hints> Hinted) {
  constexpr unsigned MostTrials = 96, StepsOfOne = 2000, StepsOfAll = 20'000;
  constexpr unsigned TrialsOfHint = 4;
  if (disagreeOnACallee(Sides))
    return std::nullopt;
  SetVector<APInt> Constants;
  for (const Function *F : Sides)
    for (const Value &I : F->Values)
      for (const Value *Each : I.Operands)
        if (Each->Is == Value::Literal && Each->Ty->isIntegerTy() &&
            !I.is(Instruction::GetElementPtr))
          Constants.insert(Each->Bits);

  std::optional<Verdict> Found;
  const Hints NoHints;
  for (unsigned Seed = 0, Steps = 0; Seed < MostTrials && Steps < StepsOfAll;
       ++Seed) {
    Terms T;
    size_t Hint = Seed / TrialsOfHint;
    Input Given(T, *Sides[Old], Constants.getArrayRef(),
                Hint < Hinted.size() ? Hinted[Hint] : NoHints, Seed);
    Trial Tried(Sides, Given);
    if (Tried.differs(StepsOfOne) && !T.exhausted() &&
        (!Found || Tried.isPlain())) {
      Found = Tried.describe(Texts);
      if (Tried.isPlain())
        break;
    }
    Steps += Tried.steps();
  }
  return Found;
}

} // namespace irgate::prove
