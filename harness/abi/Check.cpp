#include "irgate/harness/abi/Check.h"
#include "irgate/harness/abi/ComparePlaces.h"
#include "irgate/harness/abi/Records.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/reading/Spelling.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::abi {

Module moduleOf(const reading::Unit &U, const reading::Llvms &Preferred) {
  // Where the LLVM that wrote it was missing, another one has read it.
  unsigned Named = U.IsNative ? 0 : reading::spellingOf(U.Text).Named;
  unsigned Major = Named ? Named : U.Dialect;
  return {U.Text, Major, reading::llvmOfMajor(Major, Preferred)};
}

namespace {

struct Side {
  Side(const Module &M, const diff::Rewriter &Names, LLVMContext &Context)
      : Major(M.Major), Symbols(M.Text, Names), Known(Symbols, Context) {
    static const std::string Own = reading::ownLibrary();
    Target = {!M.Writer                   ? ""
              : M.Writer->Library.empty() ? Own
                                          : M.Writer->Library,
              M.Major <= reading::TypedPointersMajor, Symbols.Triple.str(),
              Symbols.Layout.str(), Symbols.abiFlags()};
  }

  unsigned Major;
  Interface Symbols;
  Types Known;
  BackEnd Target;
  /// What its back end is to be asked, for each Question.
  std::vector<Signature> Signatures;
};

/// A function, or a call of a variadic one, whose places may have changed.
struct Question {
  Break About;
  std::array<Header, 2> Headers;
  bool HasAlikeSources = false, IsCall = false;
};

class Checker {
public:
  Checker(const Module &Before, const Module &After,
          const diff::Rewriter &Names)
      : Old(Before, Names, Context), New(After, Names, Context),
        Layouts(Old.Known.layout(), New.Known.layout(), Found) {}

  Findings run(const diff::Focus &On);

private:
  void compareSymbols(const std::string &Name, const Symbol &Before,
                      const Symbol &After);
  void compareVariables(const std::array<Header, 2> &Headers, bool AreDefined,
                        Break B);
  void comparePointees(const std::array<Header, 2> &Headers, Break B);
  void compareContracts(const std::array<Header, 2> &Headers, bool AreDefined,
                        Break B);
  void askAboutFunction(const Question &Q, const Symbol &Before,
                        const Symbol &After);
  void answer(const Question &Q,
              const std::array<const Signature *, 2> &Signatures,
              const std::array<const Places *, 2> &Lowering);
  std::string whyNotLowered(const Side &S) const;

  LLVMContext Context;
  Findings Found;
  Side Old, New;
  Records Layouts;
  std::vector<Question> Questions;
};

} // namespace

static std::string shown(StringRef Symbol) {
  constexpr size_t Longest = 80;
  std::string Name = diff::demangled(Symbol);
  if (Name.size() > Longest)
    Name = Name.substr(0, std::min(Name.find('('), Longest)) + "...";
  return "`" + (Name.empty() ? Symbol.ltrim('\1').str() : Name) + "`";
}

/// A front end adds to the source's name, as in "x.coerce0" or "x_arg".
static std::vector<std::string> namesOf(const Header &H) {
  std::vector<std::string> All;
  for (auto [Index, P] : enumerate(H.Parameters))
    All.push_back(P.Name.empty() || isDigit(P.Name[0])
                      ? "argument " + utostr(Index + 1)
                      : "`" + P.Name.trim('"').split('.').first.str() + "`");
  return All;
}

static uint64_t numberIn(const Value &V, StringRef Attribute) {
  uint64_t Number = 0;
  return to_integer(V.attribute(Attribute).value_or(""), Number) ? Number : 0;
}

void Checker::compareVariables(const std::array<Header, 2> &Headers,
                               bool AreDefined, Break B) {
  const Value &Before = Headers[0].Result, &After = Headers[1].Result;
  uint64_t From = Old.Known.sizeOf(Before.Type),
           To = New.Known.sizeOf(After.Type);
  uint64_t OldAlign = numberIn(Before, "align"),
           NewAlign = numberIn(After, "align");
  Found.DependsOnTarget |=
      Before.Type != After.Type ||
      Old.Known.parse(Before.Type) != New.Known.parse(After.Type);
  // A declaration need not know the size. These say themselves how long they
  // are.
  if (!From || !To || StringRef(B.Symbol).ends_with("__ModuleInfoZ") ||
      StringRef(B.Symbol).starts_with("_ZTS"))
    return;
  Type *OldType = Old.Known.parse(Before.Type),
       *NewType = New.Known.parse(After.Type);
  if (From != To) {
    B.Name = "public variable type";
    B.Summary = "variables have another size";
    B.Detail = formatv("it had {0} bytes and has {1}", From, To);
  } else if (OldType != NewType && !OldType->isAggregateType() &&
             !NewType->isAggregateType() &&
             (OldType->isFloatingPointTy() || NewType->isFloatingPointTy())) {
    B.Name = "public variable type";
    B.Key = "kind";
    B.Summary = "variables have another type";
    B.Detail = formatv("it was `{0}` and is `{1}`", Before.Type, After.Type);
  } else if (OldAlign && NewAlign &&
             (AreDefined ? NewAlign < OldAlign : NewAlign != OldAlign)) {
    // The optimiser raises the alignment of a definition when that suits it, up
    // to that of a vector. No other module can count on that.
    constexpr uint64_t WidestVector = 32;
    if (AreDefined && OldAlign <= WidestVector && OldType->isAggregateType() &&
        NewAlign >= Old.Known.layout().getABITypeAlign(OldType).value())
      return;
    B.Name = "public alignment";
    B.Summary = "variables have another alignment";
    B.Detail =
        formatv("its alignment changes from {0} to {1}", OldAlign, NewAlign);
  } else {
    return;
  }
  B.What = Break::Variable;
  B.Detail = shown(B.Symbol) + ": " + B.Detail;
  B.Sides = {{{formatv("{0} bytes, aligned to {1}", From, OldAlign)},
              {formatv("{0} bytes, aligned to {1}", To, NewAlign)}}};
  Found.Breaks.push_back(std::move(B));
}

/// What the IR says of the memory that pointers point at.
void Checker::comparePointees(const std::array<Header, 2> &Headers, Break B) {
  if (Headers[0].Parameters.size() != Headers[1].Parameters.size())
    return;
  for (auto [Name, Before, After] : zip_equal(
           namesOf(Headers[1]), Headers[0].Parameters, Headers[1].Parameters))
    for (StringRef Attribute : {"dereferenceable", "align"}) {
      uint64_t From = numberIn(Before, Attribute),
               To = numberIn(After, Attribute);
      // A front end says 1 of a type that is not complete. The alignment of a
      // copy is for the back end to judge.
      if (From == To || From <= 1 || To <= 1 || After.attribute("byval"))
        continue;
      bool IsSize = Attribute != "align";
      B.What = Break::Layout;
      B.Name = IsSize ? "pointee size" : "pointee alignment";
      B.Key = formatv("{0} {1}", From, To);
      std::string Text = formatv(IsSize ? "had {0} bytes and has {1}"
                                        : "was aligned to {0} and is to {1}",
                                 From, To);
      B.Summary = "what a parameter points at " + Text;
      B.Detail =
          formatv("{0}: what {1} points at {2}", shown(B.Symbol), Name, Text);
      B.Sides = {{{formatv("{0}({1})", Attribute, From)},
                  {formatv("{0}({1})", Attribute, To)}}};
      Found.Breaks.push_back(std::move(B));
      return;
    }
}

void Checker::compareContracts(const std::array<Header, 2> &Headers,
                               bool AreDefined, Break B) {
  std::map<StringRef, std::array<StringRef, 2>> ByName;
  for (size_t S : {0, 1})
    for (auto [Name, Text] : Headers[S].Contracts)
      ByName[Name][S] = Text;
  for (auto [Name, Texts] : ByName) {
    // A declaration has a type id only where its address is taken.
    if (Texts[0] == Texts[1] ||
        (Name == "kcfi_type" && !AreDefined && is_contained(Texts, "")))
      continue;
    B.What = Break::Contract;
    B.Name = Name;
    B.Summary =
        formatv("`{0}`, on which caller and callee must agree, changes", Name);
    B.Detail = "on " + shown(B.Symbol);
    for (size_t S : {0, 1})
      B.Sides[S] = {Texts[S].empty() ? "no " + Name.str() : Texts[S].str()};
    Found.Breaks.push_back(B);
  }
}

void Checker::askAboutFunction(const Question &Q, const Symbol &Before,
                               const Symbol &After) {
  auto Ask = [&](Signature From, Signature To, bool IsCall) {
    if (Old.Target == New.Target && From.isKnown() &&
        From.text() == To.text() && From.Settings == To.Settings)
      return;
    Old.Signatures.push_back(std::move(From));
    New.Signatures.push_back(std::move(To));
    Questions.push_back(Q);
    Questions.back().IsCall = IsCall;
  };
  Ask(signatureOf(Q.Headers[0], Old.Known),
      signatureOf(Q.Headers[1], New.Known), false);
  // Calls with other types are other calls, which a change to a body can bring.
  std::map<std::string, Signature> OldCalls;
  for (const auto &Arguments : Old.Symbols.callsOf(Before)) {
    Signature S = signatureOf(Q.Headers[0], Arguments, Old.Known);
    OldCalls.try_emplace(S.text(), S);
  }
  for (const auto &Arguments : New.Symbols.callsOf(After))
    if (Signature S = signatureOf(Q.Headers[1], Arguments, New.Known);
        auto Same = OldCalls.extract(S.text()))
      Ask(std::move(Same.mapped()), std::move(S), true);
}

void Checker::compareSymbols(const std::string &Name, const Symbol &Before,
                             const Symbol &After) {
  ++Found.Coverage.Symbols;
  Question Q{{.Symbol = Name, .IsFunction = After.IsFunction},
             {Old.Symbols.headerOf(Before), New.Symbols.headerOf(After)}};
  std::vector<DebugNode> From = sourceTypesOf(Old.Symbols, Q.Headers[0]),
                         To = sourceTypesOf(New.Symbols, Q.Headers[1]);
  bool HasSources = !From.empty() && !To.empty();
  size_t Earlier = Found.Breaks.size();
  auto MayHaveLayout = [&](const Value &V) {
    Type *T = New.Known.parse(V.Type);
    return !T || T->isPointerTy() || T->isAggregateType();
  };
  if (HasSources)
    Layouts.compare(From, To, Q.About, shown(Name));
  else if (!isVtable(Name) && !StringRef(Name).starts_with("_ZT"))
    Found.Coverage.WithoutLayouts +=
        MayHaveLayout(Q.Headers[1].Result) ||
        any_of(Q.Headers[1].Parameters, MayHaveLayout);

  if (!After.IsFunction) {
    if (Before.IsDefined == After.IsDefined && Earlier == Found.Breaks.size())
      compareVariables(Q.Headers, After.IsDefined, Q.About);
    return;
  }
  // Debug info says the same in better words.
  if (!HasSources || !Layouts.foundAny())
    comparePointees(Q.Headers, Q.About);
  if (Before.IsDefined == After.IsDefined)
    compareContracts(Q.Headers, After.IsDefined, Q.About);
  Q.HasAlikeSources = HasSources && Layouts.areAlike(From, To);
  askAboutFunction(Q, Before, After);
}

std::string Checker::whyNotLowered(const Side &S) const {
  if (S.Target.Triple.empty())
    return "the IR names no target";
  if (S.Target.Library.empty())
    return formatv("LLVM {0} is not installed", S.Major);
  return formatv("LLVM {0} does not show them for {1}", S.Major,
                 S.Target.Triple);
}

void Checker::answer(const Question &Q,
                     const std::array<const Signature *, 2> &Signatures,
                     const std::array<const Places *, 2> &Lowering) {
  const Signature &From = *Signatures[0], &To = *Signatures[1];
  Break B = Q.About;
  B.What = From.text() != To.text()   ? Break::Signature
           : Old.Target == New.Target ? Break::Features
                                      : Break::Lowering;
  std::optional<Difference> Differs;
  if (!Lowering[0] || !Lowering[1]) {
    if (From.text() == To.text()) {
      Found.Coverage.Unchecked.insert("the places of arguments, since " +
                                      whyNotLowered(Lowering[0] ? New : Old));
      return;
    }
    Differs = {"", formatv("`{0}` becomes `{1}`", From.text(), To.text())};
    B.Sides = {{{From.text()}, {To.text()}}};
  } else if (Q.IsCall) {
    Differs = compareCalls(Lowering[0]->Call, Lowering[1]->Call, New.Target);
    B.Sides = {{{From.text()}, {To.text()}}};
  } else {
    Lowered Before{From, *Lowering[0], namesOf(Q.Headers[0])},
        After{To, *Lowering[1], namesOf(Q.Headers[1])};
    Differs = comparePlaces(Before, After, New.Target,
                            New.Known.layout().isBigEndian());
    // A declaration without a prototype is variadic too, and has no parameter.
    if (!Differs && From.Declared.has_value() != To.Declared.has_value() &&
        !To.Parameters.empty())
      Differs = {"variadic", To.Declared ? "it becomes variadic"
                                         : "it is no longer variadic"};
    B.Sides = {describe(Before), describe(After)};
  }
  if (!Differs || (Differs->How != Difference::Certain && Q.HasAlikeSources))
    return;
  if (Differs->How == Difference::Possible) {
    Found.Coverage.Unchecked.insert("records that are padded differently in "
                                    "registers, since only debug info "
                                    "tells padding from data");
    return;
  }
  B.Name = "signature";
  B.Key = Differs->Key;
  B.Summary = "arguments or results are passed differently";
  B.Detail = shown(B.Symbol) + ": " + Differs->Text;
  Found.Breaks.push_back(std::move(B));
}

Findings Checker::run(const diff::Focus &On) {
  Found.BackEndsDiffer = Old.Target.Library != New.Target.Library;
  for (const auto &[Name, After] : New.Symbols.Symbols) {
    auto Partner = Old.Symbols.Symbols.find(Name);
    if (Partner == Old.Symbols.Symbols.end() ||
        (On.Selects && !On.Selects(Name)))
      continue;
    const Symbol &Before = Partner->second;
    if (Before.IsFunction == After.IsFunction &&
        (isAtBoundary(Before.Linkage, Name) ||
         isAtBoundary(After.Linkage, Name) || isVtable(Name)))
      compareSymbols(Name, Before, After);
  }
  Found.DependsOnTarget |= !Questions.empty();
  std::vector<const Places *> From = placesOf(Old.Target, Old.Known.layout(),
                                              Old.Signatures),
                              To = placesOf(New.Target, New.Known.layout(),
                                            New.Signatures);
  for (auto [At, Q] : enumerate(Questions))
    answer(Q, {&Old.Signatures[At], &New.Signatures[At]}, {From[At], To[At]});
  if (Old.Known.metTooDeep() || New.Known.metTooDeep())
    Found.Coverage.Unchecked.insert("types that are nested very deeply");
  return std::move(Found);
}

Findings check(const Module &Old, const Module &New,
               const diff::Relaxations &Rules, const diff::Focus &On) {
  // The differ refuses bad rules with a message.
  diff::Rewriter Names = expectedToOptional(diff::Rewriter::create(Rules))
                             .value_or(diff::Rewriter());
  Findings Found = Checker(Old, New, Names).run(On);
  Found.KeepsRecords = Rules.KeepsRecords;
  return Found;
}

} // namespace irgate::abi
