// How modules register with the runtime, and which way suits a target.
#pragma once

#include "irgate/core/target/Target.h"

#include <optional>

namespace irgate::core {

enum class Style { List, Section, Elf, Darwin };
inline constexpr Style AllStyles[] = {Style::List, Style::Section, Style::Elf,
                                      Style::Darwin};
inline constexpr llvm::StringRef StyleNames[] = {"list", "section", "elf",
                                                 "darwin"};

inline llvm::StringRef styleName(Style S) { return StyleNames[size_t(S)]; }

/// Chooses a style by target. Modern leaves registration to the runtime
/// wherever it can.
enum class Policy { Classic, Modern };
inline constexpr llvm::StringRef PolicyNames[] = {"classic", "modern"};

Style chooseStyle(const Target &T, Policy P = Policy::Classic);

/// Why \p T cannot have the style \p S; empty if it can.
llvm::StringRef whyUnsupported(Style S, const Target &T);

} // namespace irgate::core
