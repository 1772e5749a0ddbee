#include "irgate/core/emit/Check.h"
#include "irgate/core/emit/Abi.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

using namespace llvm;

namespace irgate::core {

static bool isIdentifier(StringRef Name) {
  bool Plain = true;
  for (char C : Name) {
    Plain &= isASCII(C);
    if (!isAlnum(C) && C != '_' && isASCII(C))
      return false;
  }
  return !Name.empty() && !isDigit(Name[0]) && (Plain || json::isUTF8(Name));
}

void checkIdentifier(StringRef What, StringRef Name, Origin From) {
  if (!isIdentifier(Name))
    fail(From,
         "'{0}' cannot name {1}: use letters, digits and '_', and start with "
         "no digit",
         escapeControls(Name), What);
}

void checkModuleName(const ModuleDecl &M) {
  StringRef Name = M.Name;
  if (Name.empty() || Name.ends_with(".") ||
      !all_of(split(Name, '.'), isIdentifier))
    fail(M.From,
         "'{0}' cannot name a module: use identifiers joined by dots, such as "
         "'app.main'",
         escapeControls(Name));
}

void checkLine(unsigned Line, Origin From) {
  if (Line > MostLines)
    fail(From, "line {0} is past the limit of {1} lines", Line, MostLines);
}

/// A bound on the size of \p T on any target.
static uint64_t mostBytes(const ValueType &T, unsigned Depth, Origin From) {
  static constexpr uint8_t ScalarBytes[] = {0, 1, 1, 2, 4, 8, 8, 4, 8, 8, 8};
  if (T.Is == ValueType::Void)
    fail(From, "only a result or an external variable can be void");
  if (!T.isAggregate())
    return ScalarBytes[T.Is];
  if (Depth > MostDepth)
    fail(From, "the type is nested more than {0} deep", MostDepth);

  uint64_t Bytes = 0;
  if (T.Is == ValueType::Struct)
    for (const ValueType &Field : T.Parts)
      Bytes += alignTo(mostBytes(Field, Depth + 1, From), 8);
  else if (T.Parts.size() == 1)
    Bytes = SaturatingMultiply(
        std::max<uint64_t>(mostBytes(T.Parts[0], Depth + 1, From), 1), T.Count);
  else
    fail(From, "an array has one element type, not {0}", T.Parts.size());
  if (Bytes > MostTypeBytes)
    fail(From, "the type is larger than the limit of {0} GiB",
         MostTypeBytes >> 30);
  return Bytes;
}

void checkStorable(const ValueType &T, Origin From) { mostBytes(T, 0, From); }

void checkScalar(const ValueType &T, Origin From) {
  checkStorable(T, From);
  if (T.isAggregate())
    fail(From,
         "{0} cannot be a value; take its address and use element or field",
         typeName(T));
}

static void checkSymbol(const SymbolDecl &D) {
  checkLine(D.Line, D.From);
  StringRef Symbol = D.Symbol;
  if (Symbol == "\1" || Symbol.contains('\0') || Symbol.contains('\n'))
    fail(D.From, "'{0}' cannot be an assembler name", escapeControls(Symbol));
  if (Symbol.starts_with("llvm."))
    fail(D.From, "assembler names that start with 'llvm.' are LLVM's own");
  if (!all_of(D.Section, isPrint) || StringRef(D.Section).starts_with("llvm."))
    fail(D.From, "'{0}' cannot name a section", escapeControls(D.Section));
  if (D.External && !D.Public)
    fail(D.From, "an external symbol must be public");
}

static void checkRegister(const VariableDecl &V) {
  if (!V.InRegister) {
    if (!V.Register.empty())
      fail(V.From,
           "only a global register variable can have the register name '{0}'",
           escapeControls(V.Register));
    return;
  }
  if (V.Register.empty())
    fail(V.From, "a global register variable needs a register name");
  if (std::vector<StringRef> Known = allRegisters();
      !is_contained(Known, V.Register))
    fail(V.From, "no target can keep a variable in the register '{0}'{1}",
         escapeControls(V.Register), suggestion(V.Register, Known));
  if (V.Type.Is != ValueType::Word && V.Type.Is != ValueType::Ptr)
    fail(V.From, "a global register variable must be a word or a ptr");
  if (V.Init || V.ThreadLocal != TlsModel::None || !V.Section.empty() ||
      !V.Symbol.empty())
    fail(V.From, "a global register variable has no storage, so no "
                 "initialiser, section, assembler name or thread-local model");
}

void checkVariable(const VariableDecl &V) {
  if (V.Kind != DeclKind::Global)
    fail(V.From, "a {0} cannot be a symbol", DeclKindNames[size_t(V.Kind)]);
  if (!V.Name.empty())
    checkIdentifier("a variable", V.Name, V.From);
  checkSymbol(V);
  if (!V.External || V.Type.Is != ValueType::Void)
    checkStorable(V.Type, V.From);
  checkRegister(V);
  if (V.External && V.Init)
    fail(V.From, "an external variable cannot have an initialiser");
  if (V.External && V.Name.empty() && V.Symbol.empty())
    fail(V.From, "an external variable needs a name");
  if (V.Alignment && (!isPowerOf2_32(V.Alignment) || V.Alignment > 8192))
    fail(V.From, "the alignment must be a power of two up to 8192, not {0}",
         V.Alignment);
}

static void checkRole(const FunctionDecl &F) {
  StringRef Role = RoleNames[size_t(F.Does)];
  if (F.Result.Is != ValueType::Void || !F.Parameters.empty() || F.Variadic)
    fail(F.From, "a {0} has no parameters and no result", Role);
  if (F.Calls != Convention::D && F.Calls != Convention::C)
    fail(F.From, "the runtime calls a {0} with the convention 'd' or 'c'",
         Role);
}

void checkFunction(const FunctionDecl &F) {
  checkIdentifier("a function", F.Name, F.From);
  checkSymbol(F);
  if (F.Result.Is != ValueType::Void)
    checkScalar(F.Result, F.From);
  for (const Parameter &P : F.Parameters) {
    if (!P.Name.empty())
      checkIdentifier("a parameter", P.Name, F.From);
    checkScalar(P.Type, F.From);
  }
  if (F.Does != Role::None)
    checkRole(F);
  if (F.Variadic && F.Calls != Convention::C)
    fail(F.From, "a variadic function needs the convention 'c'");
  if (F.External && (!F.Body.empty() || F.Callback))
    fail(F.From, "an external function cannot have a body");
}

} // namespace irgate::core
