// What a module shows to other modules, read from its text as its own LLVM
// spells it. Nothing is upgraded, so each side's back end can be asked about
// it.
#pragma once

#include "irgate/harness/diff/graph/Rewriter.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>

#include <map>
#include <set>

namespace irgate::abi {

/// Whether each module that uses such a symbol has a copy of its own.
bool isInstance(llvm::StringRef Linkage, llvm::StringRef Name);
/// Whether other modules count on finding such a symbol, here or elsewhere.
bool isAtBoundary(llvm::StringRef Linkage, llvm::StringRef Name);
/// Whether \p Name is that of a table of virtual functions.
bool isVtable(llvm::StringRef Name);

/// A parameter, an argument or a result.
struct Value {
  llvm::StringRef Type;
  /// Each with its argument: "align 8", "byval(%struct.S)".
  llvm::SmallVector<llvm::StringRef, 4> Attributes;
  llvm::StringRef Name;

  /// The argument of the attribute \p Key, if it has that attribute.
  std::optional<llvm::StringRef> attribute(llvm::StringRef Key) const;
};

/// The header of a function or of a variable.
struct Header {
  /// Of a variable, its type and its alignment.
  Value Result;
  llvm::SmallVector<Value, 4> Parameters;
  bool IsVariadic = false;
  std::string Convention;
  /// The attributes that are strings, such as "target-features"="+avx".
  llvm::SmallVector<llvm::StringRef, 8> Settings;
  /// What caller and callee must agree on and no back end shows, by its name.
  llvm::SmallVector<std::pair<llvm::StringRef, llvm::StringRef>, 0> Contracts;
  /// Its node of debug info, as "!12"; empty if it has none.
  llvm::StringRef Debug;
};

struct Symbol {
  std::string Name;
  llvm::StringRef Line, Linkage;
  bool IsFunction = false, IsDefined = false;
};

/// The symbol that \p Line defines or declares.
Symbol symbolIn(llvm::StringRef Line);

/// It refers to the text, which must outlive it.
class Interface {
public:
  Interface(llvm::StringRef Text, const diff::Rewriter &Names);

  Header headerOf(const Symbol &S) const;
  /// The arguments of each direct call of the variadic function \p Callee.
  std::vector<llvm::SmallVector<Value, 4>> callsOf(const Symbol &Callee) const;
  /// The module flags that choose a convention, each as a node's text.
  std::vector<std::string> abiFlags() const;
  /// What the metadata node \p Reference, such as "!12", is defined as.
  llvm::StringRef node(llvm::StringRef Reference) const;

  llvm::StringRef Triple, Layout;
  /// All but the local ones, by their names after the user's rewrites.
  std::map<std::string, Symbol> Symbols;
  /// The bodies of the named types, by "%name".
  llvm::StringMap<llvm::StringRef> NamedTypes;

private:
  void addSymbol(llvm::StringRef Line, const diff::Rewriter &Names);

  llvm::StringMap<llvm::StringRef> AttributeGroups;
  llvm::DenseMap<uint64_t, llvm::StringRef> Nodes;
  llvm::StringMap<std::set<llvm::StringRef>> VariadicCalls;
  llvm::StringRef Flags;
  /// The attribute group of the first definition that has one.
  llvm::StringRef FirstGroup;
};

/// The parts of \p Text between its spaces, and between its commas.
llvm::SmallVector<llvm::StringRef, 16> termsOf(llvm::StringRef Text);
/// The items of the list in the first brackets of \p Text.
llvm::SmallVector<llvm::StringRef, 16> itemsIn(llvm::StringRef Text);

} // namespace irgate::abi
