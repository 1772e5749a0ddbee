// An object file of any format, reduced to what the check asks about. Its names
// point into the file's bytes. Internal to the object level.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/Object/ObjectFile.h>

#include <map>
#include <optional>

namespace irgate::object {

struct Image {
  struct Place {
    uint64_t Section = 0, Offset = 0;
    auto operator<=>(const Place &) const = default;
  };
  struct Symbol {
    std::optional<Place> Location; ///< A common or absolute symbol has none.
    bool Defined = false, External = false;
    // Not every format records these for every symbol.
    std::optional<std::string> Section;
    std::optional<uint64_t> Size;
    std::optional<bool> ThreadLocal;
  };
  /// What a relocation refers to: a symbol by name, a place, or both.
  struct Pointer {
    llvm::StringRef Symbol;
    std::optional<Place> To;
  };

  llvm::StringMap<Symbol> Symbols;
  std::map<Place, Pointer> Pointers; ///< Keyed by the place that holds them.
  std::vector<Pointer> Initialisers, Finalisers;
};

/// ELF, COFF, Mach-O, XCOFF or WebAssembly.
llvm::Expected<Image> readImage(const llvm::object::ObjectFile &File);

} // namespace irgate::object
