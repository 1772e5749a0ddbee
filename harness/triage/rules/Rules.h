// The cause rules, one to a file, and the words that they share.
#pragma once

#include "irgate/harness/triage/Constructs.h"
#include "irgate/harness/triage/Names.h"
#include "irgate/harness/triage/Rule.h"

#include <llvm/ADT/StringExtras.h>

namespace irgate::triage {

// Each gives nothing for a change that is not of its kind.
std::optional<Pattern> attributeRule(const diff::Change &C);
std::optional<Pattern> bodyRule(const diff::Change &C);
std::optional<Pattern> dataRule(const diff::Change &C);
std::optional<Pattern> debugInfoRule(const diff::Change &C);
std::optional<Pattern> featuresRule(const diff::Change &C);
std::optional<Pattern> layoutRule(const diff::Change &C);
std::optional<Pattern> metadataRule(const diff::Change &C);
std::optional<Pattern> moduleRule(const diff::Change &C);
std::optional<Pattern> symbolRule(const diff::Change &C);
std::optional<Pattern> symbolPropertyRule(const diff::Change &C);
/// Takes any change, also of a kind that no other rule has heard of.
Pattern propertyRule(const diff::Change &C);

Pattern failureRule(const report::Cell &C);
std::optional<Pattern> statusRule(const report::Cell &C);

/// If all that \p C does is to give a constant expression a flag, or to take
/// one from it: the same change, made to an instruction.
std::optional<diff::Change> flagInConstant(const diff::Change &C);
/// Whether \p C is to the types that a call through a pointer passes.
bool changesIndirectCall(const diff::Change &C);
/// Whether \p C adds or removes a cast that is left from typed pointers.
bool isIdleCast(const diff::Change &C);

/// What happened to a property: "gained", "lost" or "changed".
llvm::StringRef outcome(const diff::Change &C);
/// The same, to follow its name: "is gained", "is lost" or "changes".
llvm::StringRef happens(const diff::Change &C);

/// "a becomes b", or the one side that there is; cut short.
std::string transition(const diff::Change &C);
std::string shortened(llvm::StringRef Text, size_t Most = 60);
/// \p Name between backticks, cut short.
std::string code(llvm::StringRef Name);
/// As code: \p Symbol, or its name in the source if it is too long to read.
std::string readable(llvm::StringRef Symbol);

/// Whether the linker shows the symbol of \p C to other modules.
bool isPublic(const diff::Change &C);

/// The instruction's opcode, or else the symbol.
std::string constructOf(const diff::Change &C);

/// What is left of two names without the start and the end that they share,
/// and without lengths and hashes: equal for equal edits of different names.
std::string nameEdit(llvm::StringRef Before, llvm::StringRef After);

/// The first symbol that the IR \p Text names, or nothing.
std::string symbolIn(llvm::StringRef Text);

/// The type with which the IR \p Text begins.
llvm::StringRef typeIn(llvm::StringRef Text);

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
