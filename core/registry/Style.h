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

} // namespace irgate::core
