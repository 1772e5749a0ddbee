// Modules are made one after another, and each may use the earlier ones that it
// imports. A case first draws which features it has at all: were each in every
// case, a target that lacks one would check none of them.
#include "irgate/harness/cases/Generate.h"
#include "irgate/harness/cases/GenerateBody.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

/// Few, so that names repeat them. The long one makes a back-reference of two
/// digits.
static constexpr StringRef Components[] = {
    "a",   "b",     "app",    "core",
    "std", "größe", "__main", "aVeryLongPackageNameThatGoesOn"};

namespace {
class ProgramMaker {
public:
  explicit ProgramMaker(uint64_t Seed) : D(Seed) {}

  Program make(unsigned Size) {
    P.Options.Coverage = D.oneIn(3);
    P.Options.MinimumCoverage = P.Options.Coverage ? D.pick({0, 50, 100}) : 0;
    P.Options.DebugInfo = D.oneIn(4);
    P.Options.Export = D.oneIn(8);
    P.Options.ModuleInfo = !D.oneIn(40);
    for (uint64_t Left = 1 + D.below(std::max(Size, 1U)); Left--;)
      addModule();
    // Imports of later modules may close a cycle, with or without constructors
    // in it.
    while (D.oneIn(4)) {
      std::string Imported = D.pick(P.Modules).Name;
      P.Modules[D.below(P.Modules.size())].Imports.push_back({Imported});
    }
    for (size_t I = P.Modules.size(); I > 1; --I)
      std::swap(P.Modules[I - 1], P.Modules[D.below(I)]);
    return std::move(P);
  }

private:
  std::string newModuleName() {
    std::string Name = D.pick(Components).str();
    while (!D.oneIn(2) || !Names.insert(Name).second)
      Name += "." + D.pick(Components).str();
    return Name;
  }

  void chooseLinkage(SymbolDecl &Symbol) {
    Symbol.Public = !D.oneIn(5);
    Symbol.Weak = Symbol.Public && D.oneIn(10);
    if (Symbol.Public && D.oneIn(8))
      Symbol.Visible = Visibility::Hidden;
  }

  VariableDecl makeVariable(size_t Number) {
    VariableDecl V;
    V.Name = formatv("v{0}", Number);
    V.Line = ++Line;
    V.Type = randomType(D);
    chooseLinkage(V);
    if (!D.oneIn(3))
      V.Init = randomConstant(D, V.Type);
    V.ReadOnly = V.Init && D.oneIn(6);
    V.Volatile = D.oneIn(10);
    if (ThreadLocals && !V.ReadOnly && D.oneIn(3))
      V.ThreadLocal = TlsModel(1 + D.below(std::size(TlsModelNames) - 1));
    if (D.oneIn(10))
      V.Alignment = 16;
    return V;
  }

  FunctionDecl makeSignature(size_t Number, bool MayHaveRole) {
    FunctionDecl F;
    F.Name = formatv("f{0}", Number);
    F.Line = ++Line;
    chooseLinkage(F);
    if (MayHaveRole && !D.oneIn(3)) {
      F.Does = Role(1 + D.below(std::size(RoleNames) - 1));
      F.Template = (ThreadLocals || F.Does != Role::Dtor) && D.oneIn(4);
      return F;
    }
    if (!D.oneIn(4))
      F.Result = {D.oneIn(8) ? ValueType::Bool : randomInteger(D)};
    for (uint64_t I = 0, Count = D.below(4); I < Count; ++I)
      F.Parameters.push_back({formatv("p{0}", I), {randomInteger(D)}});
    return F;
  }

  /// Lets \p Around use the public members of an earlier module.
  Import importInto(Surroundings &Around) {
    size_t Which = D.below(P.Modules.size());
    append_range(Around.Variables, Exports[Which].Variables);
    append_range(Around.Callees, Exports[Which].Callees);
    return {P.Modules[Which].Name};
  }

  void addFunction(ModuleDecl &M, bool MayHaveRole, Surroundings &Around,
                   Surroundings &Exported) {
    FunctionDecl Signature = makeSignature(M.Functions.size(), MayHaveRole);
    FunctionDecl &F = M.Functions.emplace_back(Signature);
    if (F.Does != Role::None && D.oneIn(4))
      return;
    Surroundings Inside = Around;
    if (!P.Modules.empty() && D.oneIn(8))
      F.Imports = {importInto(Inside)};
    if (D.oneIn(12))
      F.File = "mixins/other.d";
    bool IsLeaf = F.Does == Role::None && !D.oneIn(3);
    if (IsLeaf)
      Inside.Callees.clear();
    F.Body = randomBody(D, F, std::move(Inside), Line);
    if (!IsLeaf)
      return;
    Around.Callees.push_back(Signature);
    Signature.Name = M.Name + "." + F.Name;
    if (F.Public)
      Exported.Callees.push_back(Signature);
  }

  void addMembers(ModuleDecl &M, Surroundings &Around, Surroundings &Exported) {
    for (uint64_t I = 0, Count = D.below(4); I < Count; ++I) {
      const VariableDecl &V = M.Variables.emplace_back(makeVariable(I));
      Around.Variables.push_back({V.Name, V.Type, !V.ReadOnly});
      if (V.Public)
        Exported.Variables.push_back(
            {M.Name + "." + V.Name, V.Type, !V.ReadOnly});
    }
    bool MayHaveRoles = !D.oneIn(3);
    for (uint64_t Left = D.below(7); Left--;)
      addFunction(M, MayHaveRoles, Around, Exported);
    while (D.oneIn(3))
      M.Classes.push_back({formatv("C{0}", M.Classes.size()),
                           ClassKind(D.below(std::size(ClassKindNames)))});
  }

  void addModule() {
    ModuleDecl M{.Name = newModuleName()};
    Surroundings Around{.Reals = Reals, .Exceptions = Exceptions}, Exported;
    Line = 1;
    for (uint64_t Left = P.Modules.empty() ? 0 : D.below(4); Left--;)
      M.Imports.push_back(importInto(Around));
    M.External = !P.Modules.empty() && D.oneIn(12);
    M.ModuleInfo = !D.oneIn(16);
    if (!M.External) {
      addMembers(M, Around, Exported);
    } else if (D.oneIn(2)) {
      FunctionDecl &Ctor = M.Functions.emplace_back();
      Ctor.Name = "setUp";
      Ctor.Does = Role::SharedCtor;
    }
    if (D.oneIn(4))
      M.Lines = Line + D.below(70);
    if (D.oneIn(8))
      M.File = formatv("my sources/file {0}.d", P.Modules.size());
    P.Modules.push_back(std::move(M));
    Exports.push_back(std::move(Exported));
  }

  Dice D;
  const bool ThreadLocals = D.oneIn(2), Reals = D.oneIn(8),
             Exceptions = D.oneIn(6);
  Program P;
  std::vector<Surroundings> Exports; ///< For each module of P.
  StringSet<> Names;
  unsigned Line = 1;
};
} // namespace

Case generateCase(uint64_t Seed, unsigned Size) {
  return {ProgramMaker(Seed).make(Size),
          formatv("Generated from seed {0} at size {1}.", Seed, Size)};
}

} // namespace irgate::cases
