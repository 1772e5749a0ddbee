// The reader behind readFunction. ReadTypes.cpp, ReadConstants.cpp,
// ReadInstructions.cpp and ReadModule.cpp each have a part of it.
#pragma once

#include "irgate/harness/prove/form/Form.h"

#include <llvm/ADT/StringMap.h>

namespace irgate::prove {

/// The words and punctuation of one line. After a mismatch it stays failed, and
/// gives empty words.
class Words {
public:
  explicit Words(llvm::StringRef Line = {});

  llvm::StringRef peek(size_t Ahead = 0) const {
    return !Failed && At + Ahead < All.size() ? All[At + Ahead] : "";
  }
  llvm::StringRef take();
  bool accept(llvm::StringRef Word);
  void expect(llvm::StringRef Word) { Failed |= !accept(Word); }
  uint64_t number();
  /// Takes a pair of brackets, and returns the words between them.
  std::string bracketed();
  bool done() const { return peek().empty(); }

  llvm::SmallVector<llvm::StringRef, 24> All;
  llvm::StringRef Comment;
  size_t At = 0;
  bool Failed = false;
};

class Parser {
public:
  Parser(Function &F, llvm::LLVMContext &Context) : F(F), Context(Context) {}
  llvm::Error read(llvm::StringRef Text);

private:
  bool atType() const;
  llvm::Type *type();
  llvm::Type *baseType();
  llvm::Type *namedType(llvm::StringRef Name);
  llvm::Type *opaqueType(const llvm::Twine &Text);
  llvm::Type *structType(bool IsPacked);
  llvm::Type *sequenceType(bool IsVector);

  Value &make(Value::Kind Is, llvm::Type *Ty);
  const Value *value(llvm::Type *Ty);
  const Value *typedValue() { return value(type()); }
  const Value *verbatim(llvm::Type *Ty);
  const Value *aggregate(llvm::Type *Ty);
  const Value *floatLiteral(llvm::Type *Ty);
  bool appendBytes(const Value &Constant, std::string &Bytes) const;

  void attribute(Attributes &Into);
  void attributesBeforeType(Attributes &Into);
  void parameterAttributes(Attributes &Into);
  void attachments(Value &I);
  std::string metadataText(llvm::StringRef Name, unsigned Depth = 0);
  llvm::SmallVector<llvm::StringRef> metadataOperands(llvm::StringRef Name);
  AliasTag aliasTag(llvm::StringRef Name);

  void flags(Value &I);
  unsigned label();
  void operation(Value &I, bool IsConstant);
  void computation(Value &I, bool IsConstant);
  void vectorOrAggregate(Value &I);
  void access(Value &I);
  void control(Value &I);
  void call(Value &I);
  void opaque(Value &I);
  void instruction(Value &I);

  void readVariable(llvm::StringRef Line);
  void readHeader(llvm::StringRef Line, bool IsSelf);
  void readBody(llvm::ArrayRef<llvm::StringRef> Lines);

  Function &F;
  llvm::LLVMContext &Context;
  Words In;
  /// The text after the '=' of each type, attribute group and metadata node.
  llvm::StringMap<llvm::StringRef> Definitions;
  llvm::StringMap<llvm::Type *> Types;
  llvm::StringMap<std::string> MetadataTexts;
  llvm::StringMap<Value *> Locals;
  llvm::StringMap<unsigned> BlockNumbers;
  std::string Personality, Unsupported;
};

} // namespace irgate::prove
