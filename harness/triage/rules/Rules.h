// The cause rules, one to a file, and the words that they share.
#pragma once

#include "irgate/harness/triage/Constructs.h"
#include "irgate/harness/triage/Names.h"
#include "irgate/harness/triage/Rule.h"

#include <llvm/ADT/StringExtras.h>

namespace irgate::triage {

// Each gives nothing for a change that is not of its kind.
std::optional<Pattern> attributeRule(const TypedChange &C);
std::optional<Pattern> dataRule(const TypedChange &C);
std::optional<Pattern> debugInfoRule(const TypedChange &C);
std::optional<Pattern> featuresRule(const TypedChange &C);
std::optional<Pattern> layoutRule(const TypedChange &C);
std::optional<Pattern> manglingRule(const TypedChange &C);
std::optional<Pattern> metadataRule(const TypedChange &C);
std::optional<Pattern> moduleRule(const TypedChange &C);
std::optional<Pattern> signatureRule(const TypedChange &C);
std::optional<Pattern> symbolRule(const TypedChange &C);
std::optional<Pattern> symbolPropertyRule(const TypedChange &C);
std::optional<Pattern> undefRule(const TypedChange &C);
/// Takes any change, also of a kind that no other rule has heard of.
Pattern propertyRule(const TypedChange &C);

Pattern failureRule(const report::Cell &C);
std::optional<Pattern> statusRule(const report::Cell &C);

/// The flag that \p C gives a constant expression or takes from it, if that is
/// all that \p C does; otherwise empty.
llvm::StringRef flagInConstant(const TypedChange &C);
/// Whether \p C is to the types that a call through a pointer passes.
bool changesIndirectCall(const TypedChange &C);
/// The same, or its convention or an attribute that says where a value goes.
bool changesIndirectConvention(const TypedChange &C);
/// Whether \p C is to a module flag that repeats an attribute of functions.
bool repeatsAttribute(const TypedChange &C);
/// Whether \p C aligns an argument that is copied to the stack.
bool placesArgument(const TypedChange &C);
/// The risk of an attribute or a flag with this \p Name, unless the ABI check
/// finds that it breaks a function.
Risk riskOfAttribute(llvm::StringRef Name);
/// The parameter or argument that \p C is in, as side \p S has it.
std::optional<diff::Facet> parameterOf(const TypedChange &C, Side S);

/// What happened to a property: "gained", "lost" or "changed".
llvm::StringRef outcome(Verb Happened);
/// The same, to follow its name: "is gained", "is lost" or "changes".
llvm::StringRef happens(Verb Happened);

/// "a becomes b", or the one side that there is; cut short.
std::string transition(const TypedChange &C);
std::string shortened(llvm::StringRef Text, size_t Most = 60);
/// \p Name between backticks, cut short.
std::string code(llvm::StringRef Name);
/// As code: \p Symbol, or its name in the source if it is too long to read.
std::string readable(llvm::StringRef Symbol);

/// Whether the linker shows the symbol of \p C to other modules.
bool isPublic(const TypedChange &C);

/// Whether other modules count on side \p S for the symbol of \p C.
bool isExported(const TypedChange &C, Side S);
/// Whether it is exported there, or is one that this module counts on.
bool isAtBoundary(const TypedChange &C, Side S);
/// The instruction's opcode, or else the symbol.
std::string constructOf(const TypedChange &C);

/// The name of the first symbol in the value of \p C on side \p S, or nothing.
std::string symbolIn(const TypedChange &C, Side S);

/// Groups cells by their message, less the names, numbers and addresses that
/// differ from cell to cell. The summary begins with \p Before.
Pattern messagePattern(const report::Cell &C, const std::string &Name,
                       const std::string &Before);

inline bool isOneOf(llvm::StringRef Word,
                    std::initializer_list<llvm::StringRef> Words) {
  return llvm::is_contained(Words, Word);
}

template <typename... Ts> std::string words(const Ts &...Parts) {
  llvm::SmallVector<llvm::StringRef> All{llvm::StringRef(Parts)...};
  llvm::erase(All, "");
  return llvm::join(All, " ");
}

} // namespace irgate::triage
