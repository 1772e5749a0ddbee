#include "irgate/core/backend/FunctionFacts.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/MachineFrameInfo.h>
#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/TargetFrameLowering.h>
#include <llvm/CodeGen/TargetInstrInfo.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/MC/MCDwarf.h>

using namespace llvm;
using json::Array;
using json::Object;

namespace irgate::core {

/// Operations are named after their .cfi_ directives; registers are DWARF's.
static Object describe(const MCCFIInstruction &Step) {
  enum Operands { None, Register = 1, Offset = 2, Both = 3 };
  auto Make = [&](StringRef Name, Operands Has) {
    Object Facts{{"op", Name}};
    if (Has & Register)
      Facts["register"] = Step.getRegister();
    if (Has & Offset)
      Facts["offset"] = Step.getOffset();
    return Facts;
  };
  switch (Step.getOperation()) {
  case MCCFIInstruction::OpSameValue:
    return Make("same_value", Register);
  case MCCFIInstruction::OpRememberState:
    return Make("remember_state", None);
  case MCCFIInstruction::OpRestoreState:
    return Make("restore_state", None);
  case MCCFIInstruction::OpOffset:
    return Make("offset", Both);
  case MCCFIInstruction::OpLLVMDefAspaceCfa:
    return Make("llvm_def_aspace_cfa", Both);
  case MCCFIInstruction::OpDefCfaRegister:
    return Make("def_cfa_register", Register);
  case MCCFIInstruction::OpDefCfaOffset:
    return Make("def_cfa_offset", Offset);
  case MCCFIInstruction::OpDefCfa:
    return Make("def_cfa", Both);
  case MCCFIInstruction::OpRelOffset:
    return Make("rel_offset", Both);
  case MCCFIInstruction::OpAdjustCfaOffset:
    return Make("adjust_cfa_offset", Offset);
  case MCCFIInstruction::OpRestore:
    return Make("restore", Register);
  case MCCFIInstruction::OpUndefined:
    return Make("undefined", Register);
  case MCCFIInstruction::OpWindowSave:
    return Make("window_save", None);
  case MCCFIInstruction::OpNegateRAState:
    return Make("negate_ra_state", None);
  case MCCFIInstruction::OpNegateRAStateWithPC:
    return Make("negate_ra_state_with_pc", None);
  case MCCFIInstruction::OpGnuArgsSize:
    return Make("gnu_args_size", Offset);
  case MCCFIInstruction::OpLabel:
    return Make("label", None);
  case MCCFIInstruction::OpValOffset:
    return Make("val_offset", Both);
  case MCCFIInstruction::OpEscape:
    return Object{{"op", "escape"}, {"bytes", toHex(Step.getValues(), true)}};
  case MCCFIInstruction::OpRegister:
    return Object{{"op", "register"},
                  {"register", Step.getRegister()},
                  {"in", Step.getRegister2()}};
  }
  llvm_unreachable("every operation is listed");
}

/// Windows' unwind codes are pseudo instructions, named SEH_ on each target.
static std::optional<Object> describeWindows(const MachineInstr &Inst) {
  const TargetSubtargetInfo &Target = Inst.getMF()->getSubtarget();
  StringRef Name = Target.getInstrInfo()->getName(Inst.getOpcode());
  if (!Name.consume_front("SEH_"))
    return std::nullopt;
  Array Operands;
  for (const MachineOperand &Operand : Inst.operands())
    if (Operand.isImm())
      Operands.push_back(Operand.getImm());
  // Only x86 has LLVM's own number for a register there.
  if (Target.getTargetTriple().isX86() &&
      is_contained({"PushReg", "SaveReg", "SaveXMM", "SetFrame"}, Name))
    Operands[0] = StringRef(Target.getRegisterInfo()->getName(
                                Inst.getOperand(0).getImm()))
                      .lower();
  return Object{{"op", Name.str()},
                {"block", Inst.getParent()->getNumber()},
                {"operands", std::move(Operands)}};
}

static Object describe(const MachineFunction &MF,
                       const MachineFunction::VariableDbgInfo &Variable) {
  const TargetSubtargetInfo &Target = MF.getSubtarget();
  Object Facts{{"name", jsonName(Variable.Var->getName())},
               {"line", Variable.Var->getLine()}};
  Register Base;
  if (Variable.inStackSlot()) {
    int Slot = Variable.getStackSlot();
    Facts["slot"] = Slot;
    if (!MF.getFrameInfo().isDeadObjectIndex(Slot))
      Facts["offset"] = Target.getFrameLowering()
                            ->getFrameIndexReference(MF, Slot, Base)
                            .getFixed();
  } else {
    Base = Variable.getEntryValueRegister();
  }
  if (Base.isPhysical())
    Facts["register"] =
        StringRef(Target.getRegisterInfo()->getName(Base)).lower();
  return Facts;
}

void addFrameFacts(const MachineFunction &MF, Object &Into) {
  Array Steps, WindowsSteps, Labels, Variables;
  for (const MachineBasicBlock &Block : MF) {
    // The function's own list is in no order, and keeps deleted instructions.
    for (const MachineInstr &Inst : Block.instrs()) {
      if (Inst.isCFIInstruction())
        Steps.push_back(describe(
            MF.getFrameInstructions()[Inst.getOperand(0).getCFIIndex()]));
      else if (std::optional<Object> Step = describeWindows(Inst))
        WindowsSteps.push_back(std::move(*Step));
    }
    if (!Block.hasAddressTaken())
      continue;
    Object Label{{"block", Block.getNumber()}};
    if (const BasicBlock *Source = Block.getAddressTakenIRBlock())
      Label["ir_block"] = jsonName(Source->getName());
    Labels.push_back(std::move(Label));
  }
  for (const auto &Variable : MF.getVariableDbgInfo())
    if (Variable.Var)
      Variables.push_back(describe(MF, Variable));
  Into["stack_size"] = MF.getFrameInfo().getStackSize();
  Into["split_stack"] =
      MF.shouldSplitStack() && MF.getFrameInfo().needsSplitStackProlog();
  Into["frame_instructions"] = std::move(Steps);
  Into["win_frame_instructions"] = std::move(WindowsSteps);
  Into["variables"] = std::move(Variables);
  Into["address_taken_labels"] = std::move(Labels);
}

} // namespace irgate::core
