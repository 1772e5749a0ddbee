#include "irgate/core/emit/Coverage.h"

using namespace llvm;

namespace irgate::core {

bool Coverage::isWanted(const Unit &U, const ModuleEntry &M) {
  // Without a record nothing would call the constructor. The two names are
  // those of modules that a compiler makes up, which have no source.
  StringRef Name = M.Decl.Name;
  StringRef Last = Name.substr(Name.rfind('.') + 1);
  return U.Options.Coverage && M.HasRecord && Last != "__main" &&
         Last != "__entrypoint";
}

/// An array whose length is not known yet. LLVM numbers a repeated name.
static GlobalVariable *makeArray(Unit &U, StringRef Name, bool IsConstant) {
  return new GlobalVariable(U.M, U.Word, IsConstant,
                            GlobalValue::InternalLinkage, U.word(0), Name);
}

Coverage::Coverage(Unit &U, const ModuleDecl &M)
    : U(U), M(M), Valid(makeArray(U, "_d_cover_valid", true)),
      Data(makeArray(U, "_d_cover_data", false)),
      HasCode(std::max(M.Lines, 1U)) {}

void Coverage::count(IRBuilderBase &B, unsigned Line) {
  if (Line > HasCode.size())
    HasCode.resize(Line);
  HasCode.set(Line - 1);
  B.CreateAtomicRMW(
      AtomicRMWInst::Add,
      B.CreateConstInBoundsGEP1_32(B.getInt32Ty(), Data, Line - 1),
      B.getInt32(1), Align(4), AtomicOrdering::Monotonic);
}

/// A word for each line where a bit would do: that is the ABI.
static Constant *makeBitmap(Unit &U, const BitVector &HasCode) {
  unsigned Bits = U.Word->getBitWidth();
  std::vector<uint64_t> Words(divideCeil(HasCode.size(), Bits));
  for (unsigned Index : HasCode.set_bits())
    Words[Index / Bits] |= uint64_t(1) << Index % Bits;
  std::vector<Constant *> Elements(HasCode.size(), U.word(0));
  for (auto [Element, Word] : zip(Elements, Words))
    Element = U.word(Word);
  return ConstantArray::get(ArrayType::get(U.Word, Elements.size()), Elements);
}

Function *Coverage::finish(StringRef Mangled) {
  // The prefix 12 is not the length of what follows, but it is the ABI.
  Function *Ctor = U.defineGenerated(Mangled + "12_coverageanalysisCtor1FZv");
  if (U.T.Triple.getArch() == Triple::x86_64)
    Ctor->setUWTableKind(UWTableKind::Default);
  IRBuilder<> B(&Ctor->getEntryBlock());

  unsigned Lines = HasCode.size();
  Valid->replaceInitializer(makeBitmap(U, HasCode));
  Data->replaceInitializer(Constant::getNullValue(
      U.checkFits(ArrayType::get(B.getInt32Ty(), Lines))));

  auto Slice = [&](uint64_t Length, Constant *Start) {
    return ConstantStruct::getAnon({U.word(Length), U.dataPointer(Start)});
  };
  Type *SliceType = StructType::get(U.Word, U.Ptr);
  FunctionCallee Register = U.declareFunction(
      "_d_cover_register2",
      FunctionType::get(B.getVoidTy(),
                        {SliceType, SliceType, SliceType, B.getInt8Ty()},
                        false));
  std::string File = sourceFile(M);
  CallInst *Call = B.CreateCall(
      Register, {Slice(File.size(), U.string(File)), Slice(Lines, Valid),
                 Slice(Lines, Data), B.getInt8(U.Options.MinimumCoverage)});
  Call->addParamAttr(3, Attribute::ZExt);
  if (Function *Callee = Call->getCalledFunction();
      Callee && Callee->getAttributes().isEmpty())
    Callee->addParamAttr(3, Attribute::ZExt);
  B.CreateRetVoid();
  return Ctor;
}

} // namespace irgate::core
