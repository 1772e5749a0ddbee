// The source's types, as a module's debug info describes them. A node is parsed
// only when it is reached.
#pragma once

#include "irgate/harness/abi/Types.h"

namespace irgate::abi {

class DebugNode {
public:
  /// No node, which is also what "void" is.
  DebugNode() = default;
  DebugNode(const Interface &In, llvm::StringRef Reference);

  explicit operator bool() const { return !Text.empty(); }
  /// Tells the nodes of one module apart.
  const char *identity() const { return Text.data(); }
  /// Whether it is of the class \p Word, such as "DISubprogram", or has the tag
  /// \p Word, such as "member".
  bool is(llvm::StringRef Word) const;
  bool hasFlag(llvm::StringRef Flag) const {
    return field("flags").contains(Flag);
  }

  /// Empty if it has no such field.
  llvm::StringRef field(llvm::StringRef Key) const;
  uint64_t number(llvm::StringRef Key) const;
  DebugNode child(llvm::StringRef Key) const;
  std::vector<DebugNode> list(llvm::StringRef Key) const;
  std::string name() const;

  /// This type without its typedefs and qualifiers.
  DebugNode bare() const;
  bool isPointer() const;
  bool isRecord() const;
  bool isFloat() const { return field("encoding").ends_with("float"); }
  /// Whether it is a field or a base class, which have places in their record.
  bool isField() const;
  /// The bits of a type or a field.
  uint64_t bits(const llvm::DataLayout &Layout) const;
  /// The bytes that a type is aligned to: as stated, or else as its parts are.
  uint64_t alignment(const llvm::DataLayout &Layout) const;
  /// "struct", "class", "union" or "enum".
  llvm::StringRef keyword() const;

private:
  const Interface *In = nullptr;
  llvm::StringRef Text;
  llvm::SmallVector<llvm::StringRef, 16> Fields;
};

/// The result and the parameters of a function, or the type of a variable.
/// Nothing if its debug info has no types, as when it has only line tables.
std::vector<DebugNode> sourceTypesOf(const Interface &In, const Header &H);

} // namespace irgate::abi
