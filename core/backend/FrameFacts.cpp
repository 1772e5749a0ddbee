#include "irgate/core/backend/FunctionFacts.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/AsmPrinter.h>
#include <llvm/CodeGen/MachineFrameInfo.h>
#include <llvm/CodeGen/TargetFrameLowering.h>
#include <llvm/CodeGen/TargetRegisterInfo.h>
#include <llvm/CodeGen/TargetSubtargetInfo.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/MC/MCStreamer.h>
#include <llvm/Support/Win64EH.h>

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

/// LLVM-VERSION: in the order of Win64EH::UnwindOpcodes.
static constexpr StringRef WindowsOperations =
    "push_nonvol alloc_large alloc_small set_fpreg save_nonvol save_nonvol_far "
    "epilog spare save_xmm128 save_xmm128_far push_machframe alloc_medium "
    "save_r19r20_x save_fplr_x save_fplr save_reg save_reg_x save_regp "
    "save_regp_x save_lrpair save_freg save_freg_x save_fregp save_fregp_x "
    "set_fp add_fp nop end save_next trap_frame context ec_context "
    "clear_unwound_to_call pac_sign_lr save_any_i save_any_ip save_any_d "
    "save_any_dp save_any_q save_any_qp save_any_ix save_any_ipx save_any_dx "
    "save_any_dpx save_any_qx save_any_qpx alloc_z save_zreg save_preg "
    "alloc_huge wide_alloc_medium wide_alloc_large wide_alloc_huge "
    "wide_save_reg_mask save_sp save_r4r7_lr wide_save_r4r11_lr save_d8d15 "
    "save_reg_mask save_lr save_d0d15 save_d16d31 wide_nop end_nop "
    "wide_end_nop custom";
static_assert(Win64EH::UOP_Custom == 65);

static Object describe(const WinEH::FrameInfo &Frame) {
  auto Names = to_vector(split(WindowsOperations, ' '));
  Array Prologue;
  for (const WinEH::Instruction &Step : Frame.Instructions) {
    Object Facts{{"op", Names[Step.Operation]}};
    if (Step.Register != ~0U)
      Facts["register"] = Step.Register;
    if (Step.Offset != ~0U)
      Facts["offset"] = Step.Offset;
    Prologue.push_back(std::move(Facts));
  }
  return Object{{"symbol", jsonName(Frame.Function->getName())},
                {"prologue", std::move(Prologue)}};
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

void addFrameFacts(AsmPrinter &Printer, size_t FirstWinFrame, Object &Into) {
  const MachineFunction &MF = *Printer.MF;
  Array Steps, Labels, Variables, Frames;
  for (const MachineBasicBlock &Block : MF) {
    // The function's own list is in no order, and keeps deleted instructions.
    for (const MachineInstr &Inst : Block.instrs())
      if (Inst.isCFIInstruction())
        Steps.push_back(describe(
            MF.getFrameInstructions()[Inst.getOperand(0).getCFIIndex()]));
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
  for (const auto &Frame :
       Printer.OutStreamer->getWinFrameInfos().drop_front(FirstWinFrame))
    Frames.push_back(describe(*Frame));
  Into["stack_size"] = MF.getFrameInfo().getStackSize();
  Into["split_stack"] =
      MF.shouldSplitStack() && MF.getFrameInfo().needsSplitStackProlog();
  Into["frame_instructions"] = std::move(Steps);
  Into["win_frames"] = std::move(Frames);
  Into["variables"] = std::move(Variables);
  Into["address_taken_labels"] = std::move(Labels);
}

} // namespace irgate::core
