#include "irgate/core/emit/Index.h"
#include "irgate/core/emit/Check.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/util/Message.h"

using namespace llvm;

namespace irgate::core {

static constexpr unsigned RecordHeaderBytes = 8;

static void checkOptions(const ProgramOptions &O) {
  if (O.RuntimeHeaderBytes && O.RuntimeHeaderBytes != RecordHeaderBytes)
    fail(O.From,
         "the runtime's ModuleInfo header has {0} bytes, but records need one "
         "of {1}",
         O.RuntimeHeaderBytes, RecordHeaderBytes);
  if (O.MinimumCoverage > 100)
    fail(O.From, "the minimum coverage is a percentage, and cannot be {0}",
         unsigned(O.MinimumCoverage));
  if (O.MinimumCoverage && !O.Coverage)
    fail(O.From, "a minimum coverage needs coverage to be on");
  if (!O.InstrumentFile.empty() && !O.Instrument)
    fail(O.From, "a file for the profile needs instrumentation to be on");
}

/// Marks \p Start and, through any chain of imports, all that depend on it.
static void requireOrdering(ModuleEntry &Start) {
  for (SmallVector<ModuleEntry *> Work = {&Start}; !Work.empty();) {
    ModuleEntry *M = Work.pop_back_val();
    if (M->HasRecord && !std::exchange(M->NeedsOrdering, true))
      append_range(Work, M->Importers);
  }
}

Index::Index(const Program &P) {
  checkOptions(P.Options);
  bool Records = P.Options.ModuleInfo && P.Options.RuntimeHeaderBytes;
  Modules.reserve(P.Modules.size());
  for (const ModuleDecl &M : P.Modules) {
    checkModuleName(M);
    Modules.push_back({M, Records && M.ModuleInfo});
    if (!ByName.try_emplace(M.Name, &Modules.back()).second)
      fail(M.From, "there are two modules called '{0}'", M.Name);
  }

  for (ModuleEntry &M : Modules)
    within(M.Decl, "", M.Decl.From, [&] {
      checkLine(M.Decl.Lines, M.Decl.From);
      for (const Import &I : M.Decl.Imports)
        addImport(M, I);
      for (const FunctionDecl &F : M.Decl.Functions)
        addFunction(M, F);
      for (const VariableDecl &V : M.Decl.Variables)
        addVariable(M, V);
      checkClasses(M);
    });
}

void Index::checkClasses(const ModuleEntry &M) const {
  SmallDenseSet<StringRef, 8> Seen;
  for (const ClassDecl &C : M.Decl.Classes) {
    checkIdentifier("a class", C.Name, C.From);
    if (!Seen.insert(C.Name).second || Positions.contains({&M, C.Name}))
      fail(C.From, "'{0}' is defined twice", C.Name);
  }
}

void Index::addImport(ModuleEntry &To, const Import &I) {
  ModuleEntry *Imported = ByName.lookup(I.Module);
  if (!Imported) {
    std::vector<StringRef> Names;
    for (const ModuleEntry &M : Modules)
      Names.push_back(M.Decl.Name);
    StringRef Near = nearestName(I.Module, Names);
    fail(I.From, "the imported module '{0}' is missing; {1}",
         escapeControls(I.Module),
         Near.empty() || Near == To.Decl.Name
             ? "add it, as an external one if it is compiled elsewhere"
             : "did you mean '" + Near.str() + "'?");
  }
  if (Imported == &To || !Edges.insert({&To, Imported}).second)
    return;
  To.Imports.push_back(Imported);
  Imported->Importers.push_back(&To);
  if (Imported->NeedsOrdering)
    requireOrdering(To);
}

/// Whether \p New takes the place of \p Old, which has its name.
static bool supersedes(const Member &New, const Member &Old) {
  const SymbolDecl &N = New.decl(), &O = Old.decl();
  if (!N.External && !O.External)
    fail(N.From, "it is defined twice");
  if (N.Symbol != O.Symbol && !N.Symbol.empty() && !O.Symbol.empty())
    fail(N.From, "it is declared with two assembler names");
  if (!New.Function == !Old.Function) {
    if (N.Symbol != O.Symbol)
      fail(N.From, "only one of its declarations has an assembler name");
    if (New.Function && New.Function->Does != Old.Function->Does)
      fail(N.From, "it is declared with two roles");
    return O.External && (!N.External || (O.Weak && !N.Weak));
  }
  const FunctionDecl &F = New.Function ? *New.Function : *Old.Function;
  if (!F.External || F.Does != Role::None)
    fail(N.From, "it is both a function and a variable");
  return New.Variable;
}

Member Index::addMember(ModuleEntry &To, Member New) {
  if (StringRef Name = New.decl().Name; !Name.empty()) {
    auto [Found, IsNew] = Positions.try_emplace({&To, Name}, To.Members.size());
    if (!IsNew) {
      Member &Old = To.Members[Found->second];
      return supersedes(New, Old) ? Old = New : Old;
    }
  }
  To.Members.push_back(New);
  return New;
}

Member Index::addFunction(ModuleEntry &To, const FunctionDecl &F) {
  return within(To.Decl, F, [&] {
    checkFunction(F);
    for (const Import &I : F.Imports)
      addImport(To, I);
    if (F.Does != Role::None && F.Does != Role::Unittest)
      requireOrdering(To);
    return addMember(To, {&To, &F, nullptr});
  });
}

Member Index::addVariable(ModuleEntry &To, const VariableDecl &V) {
  return within(To.Decl, V, [&] {
    checkVariable(V);
    return addMember(To, {&To, nullptr, &V});
  });
}

Member Index::add(ModuleEntry &To, FunctionDecl F) {
  return addFunction(To, AddedFunctions.emplace_back(std::move(F)));
}

Member Index::add(ModuleEntry &To, VariableDecl V) {
  return addVariable(To, AddedVariables.emplace_back(std::move(V)));
}

Member Index::lookup(const ModuleEntry *In, StringRef Name) const {
  auto Found = Positions.find({In, Name});
  return Found == Positions.end() ? Member() : In->Members[Found->second];
}

Member Index::find(const ModuleEntry &From, StringRef Name, Origin Use,
                   ArrayRef<StringRef> Locals) const {
  const ModuleEntry *Owner = &From;
  StringRef Last = Name;
  if (size_t Dot = Name.rfind('.'); Dot != StringRef::npos) {
    Owner = ByName.lookup(Name.take_front(Dot));
    Last = Name.drop_front(Dot + 1);
  }
  Member M = lookup(Owner, Last);
  if (!M.Owner)
    failToFind(From, Name, Use, Locals);
  if (Owner != &From && !Edges.contains({&From, Owner}))
    fail(Use, "'{0}' needs an import of '{1}'", Name, Owner->Decl.Name);
  if (Owner != &From && !M.decl().Public)
    fail(Use, "'{0}' is not public", Name);
  return M;
}

void Index::failToFind(const ModuleEntry &From, StringRef Name, Origin Use,
                       ArrayRef<StringRef> Locals) const {
  std::vector<std::string> Visible(Locals.begin(), Locals.end());
  for (const Member &M : From.Members)
    if (!M.decl().Name.empty())
      Visible.push_back(M.decl().Name);
  for (const ModuleEntry *Imported : From.Imports)
    for (const Member &M : Imported->Members) {
      if (M.decl().Name.empty() || !M.decl().Public)
        continue;
      Visible.push_back(Imported->Decl.Name + "." + M.decl().Name);
      if (M.decl().Name == Name)
        fail(Use, "unknown name '{0}'; did you mean '{1}'?", Name,
             Visible.back());
    }
  fail(Use, "unknown name '{0}'{1}", Name,
       suggestion(Name, to_vector_of<StringRef>(Visible)));
}

} // namespace irgate::core
