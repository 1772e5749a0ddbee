// Targets: the catalog of triples, and their traits.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/IR/DataLayout.h>
#include <llvm/Support/Error.h>
#include <llvm/TargetParser/Triple.h>

#include <string>

namespace irgate::core {

/// A triple and what follows from it. Reading a DataLayout fills a cache in
/// it, so modules take a copy of \c Layout and nothing asks this one about
/// types.
struct Target {
  std::string Name;    ///< As the catalog or the user spelled it.
  llvm::Triple Triple; ///< Normalised.
  llvm::DataLayout Layout;

  /// The width of a data pointer, which is the D ABI's word.
  unsigned pointerBits() const { return Layout.getPointerSizeInBits(); }
  /// Where functions live: 1 on AVR.
  unsigned programAddressSpace() const {
    return Layout.getProgramAddressSpace();
  }
};

/// The traits of a target in the words that reports use.
struct Traits {
  std::string Architecture; ///< "x86_64", "arm", ...
  std::string OS;           ///< "linux", "windows", ..., or "none"
  std::string Environment;  ///< "gnu", "msvc", ..., or "none"
  std::string ObjectFormat; ///< "elf", "coff", "macho", "wasm", ...
  unsigned PointerBits = 0;
  bool BigEndian = false;

  bool operator==(const Traits &) const = default;
};

Traits traitsOf(const Target &T);

/// Every target that a suite gets by default, sorted by name.
llvm::ArrayRef<Target> catalog();

/// The target called \p Name: a catalog entry or any other triple whose parts
/// LLVM knows. The error suggests the nearest catalog entry.
llvm::Expected<Target> findTarget(llvm::StringRef Name);

} // namespace irgate::core
