// How far a cell is taken. Each level includes those before it.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace irgate {

enum class Level : uint8_t { None, IR, Object, Link, Execute };
inline constexpr llvm::StringRef LevelNames[] = {"none", "ir", "object", "link",
                                                 "execute"};
inline llvm::StringRef name(Level L) { return LevelNames[size_t(L)]; }

} // namespace irgate
