// The steps and the words here are those of run() in assets/runtime.c.
#include "irgate/harness/execute/Predict.h"
#include "irgate/harness/diff/Demangle.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

using namespace llvm;
using namespace irgate::core;

namespace irgate::execute {

namespace {

using ModuleList = std::vector<const ModuleDecl *>;

/// The shared or the thread-local constructors and destructors.
struct Lifetime {
  Role Ctor, Dtor;
  uint32_t CtorFlag, DtorFlag;
};
constexpr Lifetime Shared{Role::SharedCtor, Role::SharedDtor, 0x20, 0x40};
constexpr Lifetime PerThread{Role::Ctor, Role::Dtor, 0x8, 0x10};

/// The module's own functions, then those of template instances.
std::vector<FunctionRef> withRole(const ModuleDecl &M, Role Wanted) {
  std::vector<FunctionRef> Found;
  DenseSet<StringRef> Declared;
  for (bool Template : {false, true})
    for (const FunctionDecl &F : M.Functions)
      if (F.Does == Wanted && F.Template == Template &&
          Declared.insert(F.Name).second)
        Found.push_back({&M, &F});
  return Found;
}

uint32_t flagsOf(const ModuleDecl &M, const Lifetime &Kind) {
  uint32_t Flags = 0;
  for (const FunctionDecl &F : M.Functions) {
    if (F.Does == Kind.Dtor)
      Flags |= Kind.DtorFlag;
    // A gate is opened by the constructor slot.
    if (F.Does == Kind.Ctor || (F.Does == Kind.Dtor && F.Template))
      Flags |= Kind.CtorFlag;
  }
  return Flags;
}

bool isPrintable(const ValueType &Type) {
  return Type.isInteger() || Type.Is == ValueType::Bool;
}

/// Whether \p F is what the IR calls \p Symbol.
bool isEntry(FunctionRef F, StringRef Symbol) {
  return F.plainSymbol().ltrim('\1') == Symbol.ltrim('\1') ||
         F.name() == Symbol || F.name() == diff::demangled(Symbol);
}

/// The modules, and which of them need ordering.
class ImportGraph {
public:
  explicit ImportGraph(const Program &P) {
    if (!P.Options.ModuleInfo || P.Options.RuntimeHeaderBytes == 0)
      return;
    StringMap<const ModuleDecl *> Recorded;
    for (const ModuleDecl &M : P.Modules)
      if (M.ModuleInfo)
        Recorded[M.Name] = &M;

    DenseMap<const ModuleDecl *, ModuleList> Importers;
    for (const ModuleDecl *M : make_second_range(Recorded)) {
      auto Add = [&](const Import &I) {
        const ModuleDecl *Other = Recorded.lookup(I.Module);
        if (Other && Other != M && Imports[M].insert(Other))
          Importers[Other].push_back(M);
      };
      for_each(M->Imports, Add);
      for (const FunctionDecl &F : M->Functions)
        for_each(F.Imports, Add);
      if (flagsOf(*M, Shared) || flagsOf(*M, PerThread))
        Ordered.insert(M);
      if (!M->External)
        Registered.push_back(M);
    }
    for (size_t I = 0; I < Ordered.size(); ++I)
      Ordered.insert_range(Importers[Ordered[I]]);
    sort(Registered, [](auto *A, auto *B) { return A->Name < B->Name; });
  }

  bool needsOrdering(const ModuleDecl *M) const { return Ordered.contains(M); }

  ModuleList orderedImports(const ModuleDecl *M) const {
    ModuleList Found;
    if (auto Known = Imports.find(M); Known != Imports.end())
      copy_if(Known->second, std::back_inserter(Found),
              [&](auto *Other) { return needsOrdering(Other); });
    return Found;
  }

  /// \p From and what it imports, also indirectly, within this program.
  SetVector<const ModuleDecl *> reachable(const ModuleDecl *From) const {
    SetVector<const ModuleDecl *> Found;
    Found.insert(From);
    for (size_t I = 0; I < Found.size(); ++I)
      for (const ModuleDecl *Next : orderedImports(Found[I]))
        if (!Next->External)
          Found.insert(Next);
    return Found;
  }

  ModuleList Registered; ///< Sorted by name.

private:
  DenseMap<const ModuleDecl *, SetVector<const ModuleDecl *>> Imports;
  SetVector<const ModuleDecl *> Ordered;
};

/// One run of the program.
class Rehearsal {
public:
  Rehearsal(const cases::Case &C, const ImportGraph &Graph,
            const core::Target &T, Prediction &Into)
      : C(C), P(C.Program), Graph(Graph), Into(Into),
        Machine(P, T, [this](FunctionRef F) { enter(F); }) {}

  void run(Style Registry) {
    bool Any = !Graph.Registered.empty();
    bool RegistersItself = Registry == Style::Elf || Registry == Style::Darwin;
    if (Any)
      say(RegistersItself ? "register, version 1"
                          : ("modules in the " + styleName(Registry)).str());
    if (Any && Registry == Style::Darwin)
      say("thread anchor");
    for (const ModuleDecl *M : Graph.Registered)
      describe(*M);
    ModuleList SharedOrder, ThreadOrder;
    if (!order(Shared, SharedOrder) || !order(PerThread, ThreadOrder))
      return;

    say("order-independent constructors");
    callAll("shared constructors", SharedOrder, Role::SharedCtor);
    callAll("thread constructors", ThreadOrder, Role::Ctor);
    callAll("unit tests", Graph.Registered, Role::Unittest);
    runMain();
    Machine.Thread = 1;
    callAll("second thread's constructors", ThreadOrder, Role::Ctor);
    callAll("second thread's destructors", ThreadOrder, Role::Dtor);
    sayVariables();
    Machine.Thread = 0;
    callAll("thread destructors", ThreadOrder, Role::Dtor);
    callAll("shared destructors", SharedOrder, Role::SharedDtor);
    sayVariables();
    for (const ModuleDecl *M : Graph.Registered)
      if (hasCoverage(*M))
        listCoverage(*M);
    if (Any && RegistersItself)
      say("unregister, version 1");
    say("end");
  }

  /// The function that the runtime or main called last.
  FunctionRef Running;

private:
  void say(std::string Line) { Into.Transcript.push_back(std::move(Line)); }

  void sayValue(const Twine &Text, int64_t Value) {
    say(formatv("{0} {1:x16}", Text, uint64_t(Value)));
  }

  void enter(FunctionRef F) {
    if (C.Gpu && isEntry(F, C.Gpu->Options.Entry))
      throw Unpredictable(F.name() + " needs a GPU runtime");
    if (Into.TracesCalls)
      say("call " + F.name());
  }

  bool hasCoverage(const ModuleDecl &M) const {
    StringRef Last = StringRef(M.Name).substr(M.Name.rfind('.') + 1);
    return P.Options.Coverage && Last != "__main" && Last != "__entrypoint";
  }

  void describe(const ModuleDecl &M) {
    std::string Imports, Classes;
    for (const ModuleDecl *Other : Graph.orderedImports(&M))
      Imports += ", import " + Other->Name;
    for (const ClassDecl &Class : M.Classes)
      if (Class.Kind <= ClassKind::Cpp)
        Classes += ", class " + M.Name + "." + Class.Name;
    uint32_t Flags =
        0x80000000 | flagsOf(M, Shared) | flagsOf(M, PerThread) |
        (Graph.needsOrdering(&M) ? 0 : 0x4) | (hasCoverage(M) ? 0x100 : 0) |
        (withRole(M, Role::Unittest).empty() ? 0 : 0x200) |
        (Imports.empty() ? 0 : 0x400) | (Classes.empty() ? 0 : 0x800);
    say(formatv("module {0}, flags {1:x8}, index 0{2}{3}", M.Name, Flags,
                Imports, Classes));
  }

  /// Of the orders that put imports first, the runtime takes this one: by the
  /// number of such modules that each reaches, then by name.
  bool order(const Lifetime &Kind, ModuleList &Order) {
    auto TakesPart = [&](const ModuleDecl *M) { return flagsOf(*M, Kind); };
    DenseMap<const ModuleDecl *, size_t> Ranks;
    for (const ModuleDecl *M : make_filter_range(Graph.Registered, TakesPart)) {
      SetVector<const ModuleDecl *> Reached = Graph.reachable(M);
      size_t Rank = Ranks[M] = count_if(Reached, TakesPart);
      for (const ModuleDecl *Earlier : Order)
        if (Ranks[Earlier] == Rank && Reached.contains(Earlier)) {
          say("cycle of " + Earlier->Name + " and " + M->Name);
          return false;
        }
      Order.push_back(M);
    }
    stable_sort(Order, [&](auto *A, auto *B) { return Ranks[A] < Ranks[B]; });
    return true;
  }

  void callAll(StringRef Heading, const ModuleList &Order, Role Does) {
    say(Heading.str());
    std::vector<FunctionRef> All;
    for (const ModuleDecl *M : Order)
      append_range(All, withRole(*M, Does));
    if (Does == Role::Dtor || Does == Role::SharedDtor)
      std::ranges::reverse(All);
    for (FunctionRef F : All)
      Machine.call(Running = F, {});
  }

  void runMain() {
    say("main");
    for (FunctionRef F : Into.Calls) {
      std::vector<Scalar> Arguments;
      for (auto [I, Formal] : enumerate(F.Decl->Parameters))
        Arguments.push_back({Formal.Type.Is, Formal.Type.isInteger()
                                                 ? argumentAt(I)
                                                 : argumentAt(I) & 1});
      Scalar Result = Machine.call(Running = F, Arguments);
      if (isPrintable(F.Decl->Result))
        sayValue(F.name() + " returns", Result.Whole);
    }
  }

  void sayVariables() {
    for (VariableRef V : Into.Variables)
      sayValue(V.name() + " holds", Machine.valueOf(V).Whole);
  }

  void listCoverage(const ModuleDecl &M) {
    std::set<unsigned> WithCode;
    for (const FunctionDecl &F : M.Functions)
      if (isInOwnFile({&M, &F}))
        forEachStatement(F.Body, [&](const Stmt &S) {
          if (isCounted(S))
            WithCode.insert(S.Line);
        });
    unsigned Last = WithCode.empty() ? 1 : *WithCode.rbegin();
    say(formatv("coverage of {0}, {1} lines, {1} bits, minimum {2}", fileOf(M),
                std::max(M.Lines, Last), unsigned(P.Options.MinimumCoverage)));
    for (unsigned Line : WithCode)
      say(formatv("line {0}, count {1}", Line, Machine.count(M, Line)));
  }

  const cases::Case &C;
  const Program &P;
  const ImportGraph &Graph;
  Prediction &Into;
  Interpreter Machine;
};

} // namespace

static Prediction chooseProbes(const cases::Case &C, bool Optimised) {
  Prediction Result;
  Result.TracesCalls = !Optimised;
  auto Survives = [&](const SymbolDecl &Symbol) {
    return !Symbol.External && (Symbol.Public || !Optimised);
  };
  for (const ModuleDecl &M : C.Program.Modules) {
    if (M.External)
      continue;
    for (const FunctionDecl &F : M.Functions)
      if (Survives(F) && F.Does == Role::None && !F.Variadic &&
          all_of(F.Parameters, [](auto &P) { return isPrintable(P.Type); }))
        Result.Calls.push_back({&M, &F});
    for (const VariableDecl &V : M.Variables)
      if (Survives(V) && isPrintable(V.Type) && !V.Name.empty() &&
          !V.InRegister && (!V.Init || V.Init->Is <= Expr::Bool) &&
          (V.ThreadLocal == TlsModel::None || !Optimised))
        Result.Variables.push_back({&M, &V});
  }
  return Result;
}

Prediction predict(const cases::Case &C, Style Registry, const core::Target &T,
                   bool Optimised) {
  Prediction Result = chooseProbes(C, Optimised || !C.Pipeline.empty());
  ImportGraph Graph(C.Program);
  while (true) {
    Rehearsal Attempt(C, Graph, T, Result);
    try {
      Attempt.run(Registry);
      return Result;
    } catch (const Unpredictable &Why) {
      // A function that cannot be predicted is left out of main's calls. The
      // runtime's own calls cannot be left out.
      Result.Transcript.clear();
      size_t Before = Result.Calls.size();
      erase_if(Result.Calls,
               [&](FunctionRef F) { return F.Decl == Attempt.Running.Decl; });
      if (Result.Calls.size() == Before) {
        Result.Obstacle = formatv("the effect of {0} is not known: {1}",
                                  Attempt.Running.name(), Why.what());
        return Result;
      }
    }
  }
}

} // namespace irgate::execute
