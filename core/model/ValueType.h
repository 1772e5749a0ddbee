// The types of a module description. They are the same for every target.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <string>
#include <vector>

namespace irgate::core {

struct ValueType {
  /// Integers are signed. A word is as wide as a data pointer. FnPtr is apart
  /// from Ptr because functions may have an address space of their own.
  enum Kind : uint8_t {
    Void,
    Bool,
    I8,
    I16,
    I32,
    I64,
    Word,
    F32,
    F64,
    Ptr,
    FnPtr,
    Array,
    Struct
  };

  Kind Is = Void;
  uint64_t Count = 0;           ///< The length of an array.
  std::vector<ValueType> Parts; ///< An array's one element, a struct's fields.

  bool isInteger() const { return Is >= I8 && Is <= Word; }
  bool isReal() const { return Is == F32 || Is == F64; }
  bool isPointer() const { return Is == Ptr || Is == FnPtr; }
  bool isAggregate() const { return Is >= Array; }
  bool operator==(const ValueType &) const = default;
};

/// The names of the kinds before Array.
inline constexpr llvm::StringRef ScalarTypeNames[] = {
    "void", "bool", "i8",  "i16", "i32",  "i64",
    "word", "f32",  "f64", "ptr", "fnptr"};

/// As a case spells it: "i32", "i8[4]", "{i32, ptr}".
std::string typeName(const ValueType &T);

} // namespace irgate::core
