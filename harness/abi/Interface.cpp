#include "irgate/harness/abi/Interface.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/SmallVectorExtras.h>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::abi {

bool isInstance(StringRef Linkage, StringRef Name) {
  // C++ has weak_odr for explicit instantiations, and D for every instance.
  return Linkage.starts_with("linkonce") ||
         (Linkage == "weak_odr" && Name.ltrim("\1_").starts_with("D") &&
          (Name.contains("__T") || Name.contains("TypeInfo_")));
}

static bool isLocal(StringRef Linkage) {
  return Linkage == "private" || Linkage == "internal" ||
         Linkage == "appending";
}

bool isAtBoundary(StringRef Linkage, StringRef Name) {
  return !isLocal(Linkage) && !isInstance(Linkage, Name) &&
         !Name.starts_with("llvm.");
}

bool isVtable(StringRef Name) {
  return Name.starts_with("_ZTV") || Name.starts_with("_ZTC") ||
         Name.starts_with("??_7") || Name.ends_with("6__vtblZ");
}

static SmallVector<StringRef, 16> textsOf(const diff::Terms &All) {
  return map_to_vector<16>(All, [](const diff::Span &S) { return S.Text; });
}

SmallVector<StringRef, 16> termsOf(StringRef Text) {
  return textsOf(diff::splitTerms({Text, {}}));
}

SmallVector<StringRef, 16> itemsIn(StringRef Text) {
  return textsOf(diff::splitList(diff::inside({Text, {}})));
}

static StringRef spanning(StringRef First, StringRef Last) {
  return {First.begin(), size_t(Last.end() - First.begin())};
}

std::optional<StringRef> Value::attribute(StringRef Key) const {
  for (StringRef A : Attributes)
    if (A.consume_front(Key) && (A.empty() || A[0] == ' ' || A[0] == '('))
      return A.starts_with("(") ? A.drop_front().drop_back() : A.trim();
  return std::nullopt;
}

/// Whether \p Term is more of the type before it, as in "i32 (i8*)*".
static bool continuesType(StringRef Term) {
  return Term.starts_with("(") || Term.starts_with("addrspace(");
}

static StringRef takeType(ArrayRef<StringRef> &Terms) {
  size_t Count = 1 + Terms.drop_front().take_while(continuesType).size();
  StringRef Type = spanning(Terms[0], Terms[Count - 1]);
  Terms = Terms.drop_front(Count);
  return Type;
}

static StringRef takeAttribute(ArrayRef<StringRef> &Terms) {
  StringRef First = Terms.consume_front();
  if ((First == "align" || First == "cc") && !Terms.empty())
    return spanning(First, Terms.consume_front());
  return First;
}

static SmallVector<Value, 4> valuesIn(StringRef List, bool AreArguments) {
  SmallVector<Value, 4> All;
  for (StringRef Item : itemsIn(List)) {
    SmallVector<StringRef, 16> Parts = termsOf(Item);
    ArrayRef<StringRef> Terms = Parts;
    Value &V = All.emplace_back(Value{takeType(Terms)});
    while (
        !Terms.empty() && !Terms[0].starts_with("%") &&
        (!AreArguments || diff::isAttributeName(diff::attributeName(Terms[0]))))
      V.Attributes.push_back(takeAttribute(Terms));
    if (!Terms.empty())
      V.Name = Terms[0].drop_front();
  }
  return All;
}

static bool isLinkage(StringRef Word) {
  return isLocal(Word) ||
         is_contained({"external", "extern_weak", "available_externally",
                       "linkonce", "linkonce_odr", "weak", "weak_odr",
                       "common"},
                      Word);
}

/// The name of the symbol in \p Line, and the list in brackets that follows it.
static std::pair<StringRef, StringRef> nameAndList(StringRef Line) {
  Line = Line.substr(diff::findOutsideStrings(Line, "@"));
  if (Line.empty())
    return {};
  StringRef Name = diff::leadingName(Line);
  return {Name, termsOf(Line.drop_front(Name.size())).front()};
}

Symbol symbolIn(StringRef Line) {
  Symbol S{.Line = Line, .IsFunction = Line[0] != '@'};
  StringRef Name = diff::leadingName(Line.substr(Line.find('@')));
  StringRef Rest = S.IsFunction ? Line.split(' ').second
                                : Line.drop_front(Name.size()).ltrim(" =");
  // A declaration has its attachments first.
  while (Rest.starts_with("!"))
    Rest = Rest.split(' ').second;
  StringRef Word = Rest.split(' ').first;
  S.Linkage = isLinkage(Word) ? Word : "external";
  S.IsDefined =
      S.IsFunction ? Line.starts_with("define") : !Word.starts_with("extern");
  S.Name = diff::plainName(Name);
  return S;
}

void Interface::addSymbol(StringRef Line, const diff::Rewriter &Names) {
  Symbol S = symbolIn(Line);
  if (size_t At = Line.rfind(" #"); S.IsFunction && S.IsDefined &&
                                    FirstGroup.empty() && At != StringRef::npos)
    FirstGroup = Line.substr(At + 1).split(' ').first;
  if (!isLocal(S.Linkage) && !StringRef(S.Name).starts_with("llvm."))
    Symbols.try_emplace(Names.symbol(S.Name), S);
}

Interface::Interface(StringRef Text, const diff::Rewriter &Names) {
  for (StringRef Line : split(Text, '\n')) {
    if (Line.starts_with(" ")) {
      if (size_t At = Line.find("...) @"); At != StringRef::npos) {
        auto [Callee, List] = nameAndList(Line.substr(At));
        VariadicCalls[diff::plainName(Callee)].insert(List);
      }
    } else if (Line.starts_with("@") || Line.starts_with("define ") ||
               Line.starts_with("declare ")) {
      addSymbol(Line, Names);
    } else if (Line.starts_with("%")) {
      StringRef Name = diff::leadingName(Line);
      NamedTypes[Name] = Line.drop_front(Name.size()).split("type ").second;
    } else if (Line.consume_front("attributes ")) {
      AttributeGroups.insert(Line.split(" = "));
    } else if (Line.consume_front("target triple = ")) {
      Triple = Line.trim('"');
    } else if (Line.consume_front("target datalayout = ")) {
      Layout = Line.trim('"');
    } else if (Line.consume_front("!llvm.module.flags = ")) {
      Flags = Line;
    } else if (uint32_t Number = 0;
               Line.consume_front("!") && !Line.consumeInteger(10, Number)) {
      Line = Line.ltrim(" =");
      Line.consume_front("distinct ");
      Nodes[Number] = Line;
    }
  }
}

StringRef Interface::node(StringRef Reference) const {
  uint32_t Number = 0;
  return to_integer(Reference.substr(1), Number) ? Nodes.lookup(Number)
                                                 : Reference;
}

std::vector<std::string> Interface::abiFlags() const {
  std::vector<std::string> All;
  for (StringRef Entry : itemsIn(Flags))
    if (auto Parts = itemsIn(node(Entry)); Parts.size() == 3 &&
                                           Parts[1].ends_with("-abi\"") &&
                                           !node(Parts[2]).starts_with("!{"))
      All.push_back(node(Entry).str());
  return All;
}

/// LLVM-VERSION: the attributes that bind callers, and leave no trace in the
/// places of arguments.
static bool isContract(StringRef Name) {
  return Name.starts_with("aarch64_") || Name.starts_with("wasm-") ||
         Name.starts_with("cmse_") ||
         is_contained({"ptrauth-calls", "no_caller_saved_registers",
                       "no_callee_saved_registers", "interrupt", "signal",
                       "alignstack"},
                      Name);
}

/// \p Terms are those between "define" and the name.
static void readResult(ArrayRef<StringRef> Terms, Header &H) {
  size_t Count = 1;
  while (Count < Terms.size() && continuesType(Terms[Terms.size() - Count]))
    ++Count;
  ArrayRef<StringRef> Type = Terms.take_back(Count);
  H.Result.Type = takeType(Type);
  for (Terms = Terms.drop_back(Count); !Terms.empty();) {
    StringRef Word = takeAttribute(Terms);
    if (Word.starts_with("!") || isLinkage(Word) ||
        is_contained({"dso_local", "dso_preemptable", "default", "hidden",
                      "protected", "dllimport", "dllexport", "ccc"},
                     Word))
      continue;
    if (Word.starts_with("\"") ||
        diff::isAttributeName(diff::attributeName(Word)))
      H.Result.Attributes.push_back(Word);
    else
      H.Convention += Word.str() + " ";
  }
}

Header Interface::headerOf(const Symbol &S) const {
  Header H;
  SmallVector<StringRef, 16> All = termsOf(S.Line);
  if (auto *At = find(All, "!dbg"); At + 1 < All.end())
    H.Debug = At[1];
  if (!S.IsFunction) {
    ArrayRef<StringRef> Terms = ArrayRef(All).drop_until(
        [](StringRef T) { return T == "global" || T == "constant"; });
    // An alias has neither word, and no type of its own.
    if (Terms.size() < 2)
      return H;
    Terms = Terms.drop_front();
    H.Result.Type = takeType(Terms);
    Terms = Terms.drop_until([](StringRef T) { return T == "align"; });
    if (!Terms.empty())
      H.Result.Attributes.push_back(takeAttribute(Terms));
    return H;
  }
  readResult(ArrayRef(All).drop_front().take_until(
                 [](StringRef T) { return T.starts_with("@"); }),
             H);
  H.Parameters = valuesIn(nameAndList(S.Line).second, /*AreArguments=*/false);
  H.IsVariadic = !H.Parameters.empty() && H.Parameters.back().Type == "...";
  H.Parameters.pop_back_n(H.IsVariadic);

  auto AddSettings = [&](StringRef Group) {
    for (StringRef T : termsOf(AttributeGroups.lookup(Group).trim("{ }")))
      if (T.starts_with("\""))
        H.Settings.push_back(T);
  };
  for (auto [At, T] : enumerate(All)) {
    if (T == "!kcfi_type" && At + 1 < All.size())
      H.Contracts.emplace_back(T.drop_front(), node(All[At + 1]));
    if (!T.starts_with("#"))
      continue;
    AddSettings(T);
    for (StringRef A : termsOf(AttributeGroups.lookup(T).trim("{ }")))
      if (isContract(diff::attributeName(A)))
        H.Contracts.emplace_back(diff::attributeName(A), A);
  }
  // A call is lowered with the features of the caller.
  if (!S.IsDefined && none_of(H.Settings, [](StringRef T) {
        return T.starts_with("\"target-");
      }))
    AddSettings(FirstGroup);
  return H;
}

std::vector<SmallVector<Value, 4>>
Interface::callsOf(const Symbol &Callee) const {
  std::vector<SmallVector<Value, 4>> All;
  if (auto Found = VariadicCalls.find(Callee.Name);
      Found != VariadicCalls.end())
    for (StringRef List : Found->second)
      All.push_back(valuesIn(List, /*AreArguments=*/true));
  return All;
}

} // namespace irgate::abi
