// LLVM's printers take an expression wherever code generation gives them one.
// So an operand that is an address is replaced by a symbol, the mark, before
// the instruction is printed. To find that operand on x86, where a relocation
// can be any of them, its field is first filled with a number to look for.
#include "irgate/harness/code/Decoder.h"
#include "irgate/core/backend/Backend.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/code/Machine.h"

#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCExpr.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrAnalysis.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/TargetSelect.h>

#include <mutex>

using namespace llvm;

namespace irgate::code {

std::string operandMark(size_t Number) {
  return "__operand" + utostr(Number) + "__";
}

/// An instruction has at most two fields, so two numbers tell them apart.
static uint32_t fieldNumber(size_t Reference) {
  return 0x5EED1DEA + Reference % 2;
}

static std::string withSingleSpaces(StringRef Printed) {
  std::string Text;
  for (char C : Printed.trim())
    if (!isSpace(C))
      Text += C;
    else if (Text.back() != ' ')
      Text += ' ';
  return Text;
}

class Decoder::Disassembler {
public:
  static Expected<std::unique_ptr<Disassembler>> create(const Triple &For,
                                                        const Image &Of) {
    static std::once_flag Once;
    std::call_once(Once, [] {
      core::capabilityOf(Triple());
      InitializeAllDisassemblers();
    });
    auto D = std::make_unique<Disassembler>();
    std::string Ignored;
    if (const Target *T = TargetRegistry::lookupTarget(For, Ignored))
      D->setUp(*T, For, Of);
    if (!D->Reader || !D->Printer)
      return makeError("LLVM has no disassembler for {0}", For.getArchName());
    return D;
  }

  /// Reads the instruction that \p Bytes begin with.
  void read(ArrayRef<uint8_t> Bytes, uint64_t Address, Instruction &Into) {
    Inst = MCInst();
    Into.IsData = Reader->getInstruction(Inst, Into.Size, Bytes, Address,
                                         nulls()) != MCDisassembler::Success;
    Into.Size = std::clamp<uint64_t>(Into.Size, 1, Bytes.size());
  }

  /// Completes the instruction that was read last. \p FirstReference is the
  /// number of its first reference in its function, which begins at \p Begin.
  void print(Instruction &I, uint32_t Section, uint64_t Begin,
             size_t FirstReference) {
    const MCInstrDesc &Kind = Instructions->get(Inst.getOpcode());
    I.IsCall = Analysis ? Analysis->isCall(Inst) : Kind.isCall();
    I.IsJump = Analysis ? Analysis->isBranch(Inst) : Kind.isBranch();
    I.IsReturn = Analysis ? Analysis->isReturn(Inst) : Kind.isReturn();
    uint64_t Address = I.Offset - (Begin & ~uint64_t(3));
    if (I.References.empty())
      addResolvedAddress(I, Section, Address);
    else if (Subtarget->getTargetTriple().isX86())
      markFields(I, FirstReference);
    else if (I.References[0].Symbol != Nothing ||
             I.References[0].Section != Nothing)
      markRelocatedTarget(I, Address);
    Printed.clear();
    raw_string_ostream Out(Printed);
    Printer->printInst(&Inst, Address, "", *Subtarget, Out);
    I.Text = withSingleSpaces(Printed);
  }

private:
  void setUp(const Target &T, const Triple &For, const Image &Of) {
    const Machine &Traits = machineOf(For.getArch());
    Registers.reset(T.createMCRegInfo(For));
    Instructions.reset(T.createMCInstrInfo());
    Subtarget.reset(T.createMCSubtargetInfo(
        For, Of.Cpu.empty() ? Traits.Cpu : StringRef(Of.Cpu),
        Of.Features.empty() ? Traits.Features : StringRef(Of.Features)));
    if (!Registers || !Instructions || !Subtarget)
      return;
    Syntax.reset(T.createMCAsmInfo(*Registers, For, Options));
    Analysis.reset(T.createMCInstrAnalysis(Instructions.get()));
    Context.emplace(For, Syntax.get(), Registers.get(), Subtarget.get());
    Reader.reset(T.createMCDisassembler(*Subtarget, *Context));
    Printer.reset(
        T.createMCInstPrinter(For, 0, *Syntax, *Instructions, *Registers));
    if (Printer)
      Printer->setCommentStream(Comments);
  }

  void mark(MCOperand &Operand, size_t Reference) {
    Operand = MCOperand::createExpr(MCSymbolRefExpr::create(
        Context->getOrCreateSymbol(operandMark(Reference)), *Context));
  }

  MCOperand *relativeOperand() {
    for (auto [Operand, Kind] :
         zip(Inst, Instructions->get(Inst.getOpcode()).operands()))
      if (Operand.isImm() && Kind.OperandType == MCOI::OPERAND_PCREL)
        return &Operand;
    return nullptr;
  }

  /// The displacement of an x86 operand such as 12(%rip).
  MCOperand *displacement() {
    if (Subtarget->getTargetTriple().isX86())
      for (unsigned N = 0; N + 3 < Inst.getNumOperands(); ++N)
        if (Inst.getOperand(N).isReg() &&
            Inst.getOperand(N).getReg() == Registers->getProgramCounter())
          return &Inst.getOperand(N + 3);
    return nullptr;
  }

  void addResolvedAddress(Instruction &I, uint32_t Section, uint64_t Address) {
    if (!Analysis)
      return;
    uint64_t To = 0;
    MCOperand *Operand = nullptr;
    if (Analysis->evaluateBranch(Inst, Address, I.Size, To)) {
      Operand = relativeOperand();
    } else if (auto Loaded = Analysis->evaluateMemoryOperandAddress(
                   Inst, Subtarget.get(), Address, I.Size)) {
      To = *Loaded;
      Operand = displacement();
    } else {
      return;
    }
    I.References.push_back(
        {.Offset = I.Offset,
         .Section = Section,
         .Addend = int64_t(I.Offset) + int32_t(To - Address)});
    if (Operand)
      mark(*Operand, 0);
  }

  void markFields(Instruction &I, size_t FirstReference) {
    for (auto [Number, R] : enumerate(I.References)) {
      if (R.Relative && R.Width)
        R.Addend += I.Offset + I.Size - R.Offset;
      for (MCOperand &Operand : Inst)
        if (Operand.isImm() &&
            Operand.getImm() == fieldNumber(FirstReference + Number))
          mark(Operand, Number);
    }
  }

  /// An operand that holds an addend stays, so that the addend counts.
  void markRelocatedTarget(const Instruction &I, uint64_t Address) {
    MCOperand *Operand = relativeOperand();
    uint64_t To = 0;
    if (Operand &&
        (Operand->getImm() == 0 ||
         (Analysis && Analysis->evaluateBranch(Inst, Address, I.Size, To) &&
          To == Address)))
      mark(*Operand, 0);
  }

  MCTargetOptions Options;
  std::unique_ptr<MCRegisterInfo> Registers;
  std::unique_ptr<MCInstrInfo> Instructions;
  std::unique_ptr<MCSubtargetInfo> Subtarget;
  std::unique_ptr<MCAsmInfo> Syntax;
  std::unique_ptr<MCInstrAnalysis> Analysis;
  std::optional<MCContext> Context;
  std::unique_ptr<MCDisassembler> Reader;
  raw_null_ostream Comments;
  std::unique_ptr<MCInstPrinter> Printer;
  MCInst Inst;
  std::string Printed;
};

Decoder::Decoder(const Image &Of) : Of(Of) {}
Decoder::~Decoder() = default;

Expected<std::unique_ptr<Decoder>> Decoder::create(const Image &Of) {
  std::unique_ptr<Decoder> D(new Decoder(Of));
  if (Error Missing = Disassembler::create(Of.Triple, Of).moveInto(D->Usual))
    return Missing;
  if (Of.Triple.isARM()) {
    Triple Thumb = Of.Triple;
    Thumb.setArchName("thumb" + Thumb.getArchName().substr(3).str());
    if (Error Missing = Disassembler::create(Thumb, Of).moveInto(D->ForThumb))
      return Missing;
  }
  return D;
}

std::vector<Instruction> Decoder::decode(uint32_t Index, uint64_t Begin,
                                         uint64_t End) {
  const Section &In = Of.Sections[Index];
  std::string Bytes = In.Bytes.substr(Begin, End - Begin);
  ArrayRef<Reference> References = In.referencesIn(Begin, End);
  if (Of.Triple.isX86())
    for (auto [Number, R] : enumerate(References))
      if (R.Width >= 4 && R.Offset + R.Width <= End)
        support::endian::write32le(&Bytes[R.Offset - Begin],
                                   fieldNumber(Number));

  std::vector<Instruction> All;
  size_t Taken = 0;
  for (uint64_t At = Begin; At < End; At += All.back().Size) {
    auto Next = In.Modes.upper_bound(At);
    Mode Now =
        Next == In.Modes.begin() ? Mode::Instructions : std::prev(Next)->second;
    uint64_t Until = Next == In.Modes.end() ? End : std::min(End, Next->first);
    Disassembler &With = Now == Mode::Thumb && ForThumb ? *ForThumb : *Usual;
    Instruction &I = All.emplace_back(Instruction{At});
    if (Now == Mode::Data) {
      I.IsData = true;
      I.Size = std::min<uint64_t>(Until - At, 4);
    } else {
      With.read(arrayRefFromStringRef(Bytes).slice(At - Begin, Until - At),
                At - (Begin & ~uint64_t(3)), I);
    }
    size_t First = Taken;
    while (Taken < References.size() && References[Taken].Offset < At + I.Size)
      I.References.push_back(References[Taken++]);
    if (!I.IsData)
      With.print(I, Index, Begin, First);
  }
  return All;
}

} // namespace irgate::code
