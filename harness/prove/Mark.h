// What the prover can say of a function. docs/proofs.md defines the marks.
#pragma once

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace irgate::prove {

/// In the order in which a person should look at them.
enum class Mark : uint8_t {
  Refuted,
  Suspect,
  Unknown,
  ProvedIfPromises,
  Proved
};

inline constexpr llvm::StringRef MarkNames[] = {"refuted", "suspect", "unknown",
                                                "proved-if-promises", "proved"};
inline llvm::StringRef nameOf(Mark M) { return MarkNames[size_t(M)]; }

inline std::optional<Mark> markNamed(llvm::StringRef Name) {
  const llvm::StringRef *Found = llvm::find(MarkNames, Name);
  if (Found == std::end(MarkNames))
    return std::nullopt;
  return Mark(Found - MarkNames);
}

inline bool isProved(std::optional<Mark> M) {
  return M >= Mark::ProvedIfPromises;
}
inline bool isAlarm(std::optional<Mark> M) { return M && *M <= Mark::Suspect; }

} // namespace irgate::prove
