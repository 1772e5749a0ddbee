// What a change can be a change of. Change.h says which entity has which.
#pragma once

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

namespace irgate::diff {

enum class Prop : uint8_t {
  Symbol, ///< A symbol comes or goes. A record has the entity's word for this.
  Other,
  Unexplained,
  File,
  Triple,
  Asm,
  DataLayout,
  ModuleFlag,
  NamedMetadata,
  Used,
  SectionOrder,
  Name,
  Kind,
  Definition,
  Type,
  Linkage,
  Visibility,
  DllStorage,
  DsoLocal,
  ThreadLocal,
  UnnamedAddr,
  AddressSpace,
  Section,
  Partition,
  Comdat,
  Alignment,
  CodeModel,
  Sanitizer,
  Constant,
  ExternallyInitialized,
  CallingConvention,
  Gc,
  Initializer,
  Aliasee,
  Resolver,
  Prefix,
  Prologue,
  Personality,
  FunctionAttribute,
  ReturnAttribute,
  ParameterAttribute,
  VariableAttribute,
  TargetFeatures,
  Attachment,
  Selection,
  Block,
  Entry,
  Instruction,
  Position,
  Opcode,
  Predicate,
  Operation,
  Ordering,
  SyncScope,
  Indices,
  Mask,
  Flag,
  Operand,
  Callee,
  Successor,
  Case,
  Incoming,
  Bundle,
  DebugRecord,
  Field,
  Distinct,
  Body
};

/// A Prop that is also its name in records. Rules compare it with a Prop, and
/// programs written for version 0.1.0 use it as the text that it was there.
class PropertyName : public llvm::StringRef {
public:
  PropertyName(Prop Which = Prop::Symbol);
  /// A name that no Prop has counts as Prop::Other.
  PropertyName(llvm::StringRef Name);
  PropertyName(const char *Name) : PropertyName(llvm::StringRef(Name)) {}
  PropertyName(const std::string &Name) : PropertyName(llvm::StringRef(Name)) {}

  Prop id() const { return Which; }
  friend bool operator==(const PropertyName &Name, Prop Other) {
    return Name.Which == Other;
  }
  bool isOneOf(std::initializer_list<Prop> Others) const {
    return llvm::is_contained(Others, Which);
  }
  bool isAttribute() const {
    return Which >= Prop::FunctionAttribute && Which <= Prop::VariableAttribute;
  }

private:
  Prop Which;
};

} // namespace irgate::diff
