// Attributes, and metadata attachments in the same form.
#pragma once

#include <llvm/ADT/APInt.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace irgate::prove {

enum class Role : uint8_t {
  Promise,  ///< It can only make a result poison, or behaviour undefined.
  Advice,   ///< It changes no behaviour that IR describes.
  Essential ///< It must be the same on both sides. So must all unknown ones.
};

/// An attachment's name begins with '!', and a string attribute's with '"'.
Role roleOf(llvm::StringRef Name);

struct Attribute {
  std::string Name;
  std::string Argument; ///< Its words, with a space between each two.

  auto operator<=>(const Attribute &) const = default;
};

class Attributes {
public:
  void add(Attribute A);
  void add(const Attributes &More);
  const std::vector<Attribute> &all() const { return Sorted; }
  bool has(llvm::StringRef Name) const;
  /// The largest argument of the attributes called \p Name, or 0.
  uint64_t number(llvm::StringRef Name) const;
  /// The essential ones as text.
  std::string essence() const;
  bool promisesMoreThan(const Attributes &Other) const;

private:
  std::vector<Attribute> Sorted;
};

/// What memory(...) and its older spellings allow a function.
struct MemoryUse {
  enum Access : uint8_t { None, Read, Write, Any };
  uint8_t Arguments = Any, Other = Any, Hidden = Any;

  bool readsVisible() const { return (Arguments | Other) & Read; }
  bool writesVisible() const { return (Arguments | Other) & Write; }
  uint8_t all() const { return Arguments | Other | Hidden; }
};

struct Signature {
  Attributes Whole, Result;
  std::vector<Attributes> Parameters;

  const Attributes &parameter(size_t Index) const;
  void add(const Signature &More);
  std::string essence() const;
  bool promisesMoreThan(const Signature &Other) const;
  MemoryUse memoryUse() const;
  /// Whether a call certainly comes back to the next instruction.
  bool alwaysReturns() const {
    return Whole.has("willreturn") && Whole.has("nounwind");
  }
};

/// A !tbaa tag: the types that the access lies in, from the outermost to the
/// root, each with the offset in it. It is empty if there is no tag.
struct AliasTag {
  struct Step {
    uint64_t Type, Offset;
    bool IsScalar;
  };
  std::vector<Step> Path;

  /// Whether accesses with the two tags never overlap. Both must come from one
  /// module, since two compilers may describe one type differently.
  bool excludes(const AliasTag &Other) const;
};

} // namespace irgate::prove
