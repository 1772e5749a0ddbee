#include "irgate/harness/abi/Probes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::abi {

/// Each probe has all the parameters, so the work grows with the square of
/// this.
constexpr size_t MostPieces = 512;

/// A back end ignores a RISC-V or LoongArch ABI whose registers it lacks, and
/// some front ends name the features only outside the IR.
static std::string withFeaturesOfAbi(const std::string &Settings,
                                     StringRef Abi) {
  Abi = Abi.split(R"("target-abi", !")").second.split('"').first;
  if (StringRef(Settings).contains("\"target-features\"") ||
      !Abi.contains("lp") || (!Abi.ends_with("d") && !Abi.ends_with("f")))
    return Settings;
  return Settings + R"( "target-features"="+f,+)" + Abi.back() + '"';
}

Probes::Probes(const Signature &Of, const BackEnd &For,
               const DataLayout &Layout, std::string Suffix)
    : Of(Of), Layout(Layout), Typed(For.HasTypedPointers),
      Suffix(std::move(Suffix)),
      Settings(withFeaturesOfAbi(Of.Settings, join(For.Flags, ""))) {
  size_t Declared = Of.Declared.value_or(Of.Parameters.size());
  if (Declared == Of.Parameters.size()) {
    for (auto [Index, Parameter] : enumerate(Of.Parameters))
      addValue(Parameter, Index, /*IsResult=*/false);
    if (!Of.Result.Type->isVoidTy())
      addValue(Of.Result, 0, /*IsResult=*/true);
  }
  addCall();
  if (All.size() > MostPieces)
    Text.clear();
}

std::string Probes::store(const std::string &Type, StringRef Value) const {
  return formatv("  store volatile {0} {1}, {2} inttoptr (i16 256 to {2})\n",
                 Type, Value, Typed ? Type + "*" : "ptr");
}

std::string Probes::resultText(bool WithExtension) const {
  return formatv("{0}{1} {2} {3}", Of.Convention,
                 WithExtension ? Of.Result.Extension : "", Of.Result.Attributes,
                 Of.Result.typeText(Typed));
}

std::string Probes::addFunction(const Probe &At, const std::string &Code,
                                bool WithExtension) {
  std::string Name = formatv("p{0}{1}", Functions++, Suffix);
  std::string More = Of.Declared ? "..." : "";
  if (At.IsResult) {
    Text += formatv(
        "declare {0} @callee.{1}({2})\ndefine void @{1}() nounwind{3} {{\n"
        "  %v = call {0} ({2}) @callee.{1}()\n{4}  ret void\n}\n",
        resultText(WithExtension), Name, More, Settings, Code);
    return Name;
  }
  // What is partly in registers is put together on entry, in every probe. So
  // the probe of such a parameter ends with it.
  size_t Count = Of.Parameters[At.Of.Index].Memory == "byval"
                     ? At.Of.Index + 1
                     : Of.Parameters.size();
  SmallVector<std::string> List;
  for (auto [Index, P] : enumerate(ArrayRef(Of.Parameters).take_front(Count)))
    List.push_back(Index == At.Of.Index ? P.text(Typed, WithExtension) + " %v"
                                        : P.text(Typed));
  if (Of.Declared)
    List.push_back(More);
  Text += formatv("define {0} @{1}({2}) nounwind{3} {{\n{4}  unreachable\n}\n",
                  resultText(true), Name, join(List, ", "), Settings, Code);
  return Name;
}

void Probes::addCall() {
  SmallVector<std::string> Types, Arguments;
  for (const Passed &P : Of.Parameters) {
    if (Types.size() < Of.Declared.value_or(Of.Parameters.size()))
      Types.push_back(P.typeText(Typed));
    Arguments.push_back(P.text(Typed) + " zeroinitializer");
  }
  if (Of.Declared)
    Types.emplace_back("...");
  // The verifier wants more of such a call than this could give.
  if (any_of(Of.Parameters, [](const Passed &P) {
        return P.Memory == "inalloca" || P.Memory == "preallocated" ||
               StringRef(P.Attributes).contains("swifterror");
      }))
    return;
  Text += formatv(
      "declare {0} @callee{1}({2})\ndefine void @call{1}() nounwind{3} {{\n"
      "  call {0} ({2}) @callee{1}({4})\n  ret void\n}\n",
      resultText(true), Suffix, join(Types, ", "), Settings,
      join(Arguments, ", "));
}

void Probes::addValue(const Passed &Value, size_t Index, bool IsResult) {
  Probe At{{.Index = Index}, IsResult};
  if (!Value.Extension.empty() && Value.Type->isIntegerTy() &&
      Value.Type->getIntegerBitWidth() < 64) {
    std::string Code = formatv("  %w = {0} {1} %v to i64\n{2}",
                               Value.Extension == "signext" ? "sext" : "zext",
                               spell(*Value.Type), store("i64", "%w"));
    At.Widening = {addFunction(At, Code),
                   addFunction(At, Code, /*WithExtension=*/false)};
  }
  addPieces(*Value.Type, Value, "", At);
}

/// \p T is what the indices \p Path lead to in \p Whole.
void Probes::addPieces(Type &T, const Passed &Whole, const std::string &Path,
                       Probe At) {
  if (T.isAggregateType()) {
    auto *Struct = dyn_cast<StructType>(&T);
    uint64_t Count =
        Struct ? Struct->getNumElements() : T.getArrayNumElements();
    uint64_t Start = At.Of.Offset;
    for (uint64_t I = 0;
         I < Count && All.size() <= MostPieces && !T.isEmptyTy(); ++I) {
      Type *Part = T.getContainedType(Struct ? I : 0);
      At.Of.Offset =
          Start + (Struct ? Layout.getStructLayout(Struct)->getElementOffset(I)
                          : Layout.getTypeAllocSize(Part) * I)
                      .getKnownMinValue();
      addPieces(*Part, Whole, Path + ", " + utostr(I), At);
    }
    return;
  }
  std::string Type = Whole.typeText(Typed);
  std::string Code =
      Path.empty()
          ? formatv("  %a = bitcast {0} %v to {0}\n", Type).str()
          : formatv("  %a = extractvalue {0} %v{1}\n", Type, Path).str();
  std::string Leaf = Path.empty() ? Type : Passed{&T}.typeText(Typed);
  At.Of.Kind = !Whole.Memory.empty() ? "memory"
               : T.isVectorTy()      ? "vector"
                                     : spell(T);
  llvm::Type *Scalar = T.getScalarType();
  // Some LLVMs lose the value when half of a ppc_fp128 is taken.
  if (!Scalar->isSized() || Scalar->isTargetExtTy() || T.isScalableTy() ||
      T.isPPC_FP128Ty()) {
    At.Of.Size =
        T.isSized() ? Layout.getTypeStoreSize(&T).getKnownMinValue() : 0;
    At.Name = addFunction(At, Code + store(Leaf, "%a"));
    All.push_back(At);
    return;
  }
  auto Add = [&](const std::string &Before, StringRef Name,
                 const std::string &Spelled) {
    uint64_t Bits = Layout.getTypeSizeInBits(Scalar);
    addScalar(*Scalar,
              formatv("{0}  %n = {1} {2} {3} to i{4}\n", Before,
                      Scalar->isPointerTy() ? "ptrtoint" : "bitcast", Spelled,
                      Name, Bits),
              At);
  };
  auto *Vector = dyn_cast<FixedVectorType>(&T);
  if (!Vector)
    return Add(Code, "%a", Leaf);
  uint64_t Start = At.Of.Offset, Size = Layout.getTypeStoreSize(Scalar);
  for (unsigned I = 0; I < Vector->getNumElements() && All.size() <= MostPieces;
       ++I) {
    At.Of.Offset = Start + I * Size;
    Add(formatv("{0}  %e = extractelement {1} %a, i32 {2}\n", Code, Leaf, I),
        "%e", Passed{Scalar}.typeText(Typed));
  }
}

/// \p Code defines %n, an integer with the bits of a \p T.
void Probes::addScalar(Type &T, const std::string &Code, Probe At) {
  uint64_t Bits = Layout.getTypeSizeInBits(&T),
           Bytes = Layout.getTypeStoreSize(&T);
  uint64_t Word = T.isPointerTy() ? Bytes : Layout.getPointerSize(),
           Start = At.Of.Offset;
  for (uint64_t Done = 0; Done < Bytes && All.size() <= MostPieces;
       Done += Word) {
    At.Of.Offset = Start + Done;
    At.Of.Size = std::min(Word, Bytes - Done);
    uint64_t Shift =
        8 * (Layout.isBigEndian() ? Bytes - Done - At.Of.Size : Done);
    uint64_t Width = std::min(Bits, 8 * At.Of.Size);
    At.Name = addFunction(
        At,
        formatv("{0}  %s = lshr i{1} %n, {2}\n  %p = {3} i{1} %s to i{4}\n{5}",
                Code, Bits, Shift, Width == Bits ? "bitcast" : "trunc", Width,
                store("i" + utostr(Width), "%p")));
    All.push_back(At);
  }
}

/// Adds \p Next, as part of the last piece if it only continues that.
static void append(std::vector<Piece> &Pieces, const Piece &Next) {
  if (!Pieces.empty()) {
    Piece &Last = Pieces.back();
    // A wide load gives the same offset for each piece that it holds.
    if (Last.Index == Next.Index && Last.Register == Next.Register &&
        Last.IsIndirect == Next.IsIndirect &&
        (Last.Stack == Next.Stack ||
         (Last.Stack &&
          Next.Stack == *Last.Stack + int64_t(Next.Offset - Last.Offset) &&
          Next.Offset == Last.Offset + Last.Size))) {
      Last.Size = Next.Offset + Next.Size - Last.Offset;
      return;
    }
  }
  Pieces.push_back(Next);
}

/// \p Spilled are the registers that earlier parameters in memory came in.
bool Probes::place(const Probe &P, const MachineFunction &F,
                   std::vector<std::string> &Spilled, Places &Into) const {
  const Passed &Value = P.IsResult ? Of.Result : Of.Parameters[P.Of.Index];
  Sources From = F.sourcesOfProbe();
  Piece Found = P.Of;
  Found.Stack = From.Stack;
  Found.IsIndirect = From.IsIndirect;
  if (From.Registers.empty() && !From.Stack && !(P.IsResult && From.IsIndirect))
    return false;
  std::vector<Piece> &Pieces =
      P.IsResult || Value.Memory == "sret" ? Into.Result : Into.Arguments;
  if (!Value.Memory.empty()) {
    Found.Size = Value.MemoryBytes;
    Found.IsIndirect = !From.Stack || From.Loaded;
  }
  if (Value.Memory == "byval" && !Found.IsIndirect) {
    for (const std::string &Register : F.spilledRegisters()) {
      if (is_contained(Spilled, Register) || !Found.Size)
        continue;
      Spilled.push_back(Register);
      uint64_t Size = std::min<uint64_t>(Found.Size, Layout.getPointerSize());
      Pieces.push_back(
          {Found.Index, Found.Offset, Size, Register, {}, false, Found.Kind});
      Found.Offset += Size;
      Found.Size -= Size;
      Found.Stack = Found.Stack.value_or(0) + int64_t(Size);
    }
    if (Found.Size)
      Pieces.push_back(Found);
    return true;
  }
  // A word can be wider than a register, and can lie partly on the stack.
  if (!Found.IsIndirect && From.Registers.size() + bool(From.Stack) > 1) {
    Found.Register = join(From.Registers, ":");
    Pieces.push_back(Found);
    return true;
  }
  if (!From.Stack && !From.Registers.empty())
    Found.Register = From.Registers[0];
  if (Layout.isBigEndian() && Found.Stack && !Found.IsIndirect &&
      From.Loaded > Found.Size && From.Loaded <= 8 &&
      Value.Type->isIntegerTy() &&
      Value.Type->getIntegerBitWidth() <= 8 * Found.Size)
    *Found.Stack += int64_t(From.Loaded - Found.Size);
  append(Pieces, Found);
  return true;
}

std::optional<Places> Probes::read(const StringMap<StringRef> &Lowered) const {
  auto FunctionOf = [&](const std::string &Name) {
    return MachineFunction(Lowered.lookup(Name));
  };
  Places Found{.Call = FunctionOf("call" + Suffix).call()};
  std::vector<std::string> Spilled;
  for (Probe P : All) {
    P.Of.NeedsExtension = FunctionOf(P.Widening[0]).opcodes() !=
                          FunctionOf(P.Widening[1]).opcodes();
    if (!place(P, FunctionOf(P.Name), Spilled, Found))
      return std::nullopt;
  }
  return Found;
}

} // namespace irgate::abi
