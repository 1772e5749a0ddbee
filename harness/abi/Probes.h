// Small functions whose machine IR shows where a signature's values lie. Each
// reads one piece of one value, and does nothing but store it.
#pragma once

#include "irgate/harness/abi/Places.h"

namespace irgate::abi {

class Probes {
public:
  /// The names of the functions end in \p Suffix.
  Probes(const Signature &Of, const BackEnd &For,
         const llvm::DataLayout &Layout, std::string Suffix);

  /// Their IR; empty if the signature has too many pieces to ask about.
  const std::string &text() const { return Text; }
  /// Nothing if the machine IR does not show where a piece lies.
  std::optional<Places>
  read(const llvm::StringMap<llvm::StringRef> &Lowered) const;

private:
  struct Probe {
    Piece Of;
    bool IsResult = false;
    std::string Name;
    /// Two that widen the value, with and without its extension; or empty.
    std::array<std::string, 2> Widening;
  };

  void addValue(const Passed &Value, size_t Index, bool IsResult);
  void addPieces(llvm::Type &T, const Passed &Whole, const std::string &Path,
                 Probe At);
  void addScalar(llvm::Type &T, const std::string &Code, Probe At);
  /// Adds a function in which \p Code follows the value's definition as %v, and
  /// gives its name.
  std::string addFunction(const Probe &At, const std::string &Code,
                          bool WithExtension = true);
  void addCall();
  std::string store(const std::string &Type, llvm::StringRef Value) const;
  std::string resultText(bool WithExtension) const;
  bool place(const Probe &P, const MachineFunction &F,
             std::vector<std::string> &Spilled, Places &Into) const;

  const Signature &Of;
  const llvm::DataLayout &Layout;
  bool Typed;
  std::string Suffix, Settings, Text;
  size_t Functions = 0;
  std::vector<Probe> All;
};

} // namespace irgate::abi
