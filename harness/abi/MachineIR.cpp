#include "irgate/harness/abi/MachineIR.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::abi {

StringMap<StringRef> machineFunctionsIn(StringRef Printed) {
  StringMap<StringRef> All;
  for (StringRef Function : drop_begin(split(Printed, "\n---\nname:")))
    All[Function.split('\n').first.trim()] = Function;
  return All;
}

/// The number that follows the first \p Word in \p Text; else 0.
static int64_t numberAfter(StringRef Text, StringRef Word) {
  int64_t Number = 0;
  Text.split(Word).second.consumeInteger(10, Number);
  return Number;
}

/// The registers and the stack objects in \p Text: "%3", "$rdi", "%stack.0".
static SmallVector<StringRef> namesIn(StringRef Text) {
  SmallVector<StringRef> All;
  while (!(Text = Text.substr(Text.find_first_of("%$"))).empty()) {
    size_t End =
        Text.starts_with("%stack.") || Text.starts_with("%fixed-stack.")
            ? Text.find('.') + 1
            : 1;
    End = Text.find_if_not([](char C) { return isAlnum(C) || C == '_'; }, End);
    All.push_back(Text.take_front(End));
    Text = Text.substr(End);
  }
  return All;
}

static bool isCall(StringRef Operands) {
  return Operands.contains("implicit") && Operands.contains("@callee");
}

MachineFunction::MachineFunction(StringRef Text) {
  auto [Frame, Lines] = Text.split("\nbody:");
  StringRef Fixed = Frame.split("\nfixedStack:").second.split("\nstack:").first;
  for (StringRef Object : drop_begin(split(Fixed, "- { id:")))
    FixedOffsets.push_back(numberAfter(Object, "offset: "));
  for (StringRef Line : split(Lines, '\n')) {
    if (!Line.consume_front("    ") || Line.trim().empty())
      continue;
    if (Line.consume_front("liveins:")) {
      append_range(Received, namesIn(Line));
      continue;
    }
    auto [Code, Memory] = Line.split(" :: ");
    auto [Results, Operands] =
        Code.contains(" = ") ? Code.split(" = ") : std::pair(StringRef(), Code);
    Body.push_back({Results, Operands, Memory});
  }
  // Some targets call through a register, and then the call is the instruction
  // that ends the call's sequence.
  for (size_t At = 0; At < Body.size(); ++At)
    if (isCall(Body[At].Operands) ||
        (At + 1 < Body.size() &&
         Body[At + 1].Operands.contains("ADJCALLSTACKUP")))
      for (StringRef Defined :
           drop_begin(split(Body[At].Operands, "implicit-def ")))
        append_range(Received, namesIn(Defined.split(',').first));
  erase_if(Received, [](StringRef Name) {
    return is_contained(
        {"$sp", "$esp", "$rsp", "$ssp", "$sp32", "$sp64", "$arguments"}, Name);
  });
}

/// \p Slot is a stack object that the instruction \p At names.
void MachineFunction::traceStack(size_t At, StringRef Slot,
                                 std::vector<bool> &Seen, Sources &Into) const {
  StringRef Memory = Body[At].Memory;
  if (Slot.starts_with("%stack.")) {
    // A value can pass through memory on its way. If nothing wrote there, the
    // callee did.
    bool IsWritten = false;
    for (size_t Earlier = 0; Earlier < At; ++Earlier)
      if (is_contained(namesIn(Body[Earlier].Memory.split("store").second),
                       Slot)) {
        IsWritten = true;
        trace(Earlier, Seen, Into);
      }
    Into.IsIndirect |= !IsWritten && Memory.contains("load");
    return;
  }
  size_t Index = numberAfter(Slot, ".");
  if (Index >= FixedOffsets.size())
    return;
  int64_t Offset =
      FixedOffsets[Index] + numberAfter(Memory, (Slot + " + ").str());
  if (!Into.Stack || Offset <= *Into.Stack) {
    Into.Stack = Offset;
    Into.Loaded = std::max<int64_t>(numberAfter(Memory, "load (s"), 0) / 8;
  }
}

void MachineFunction::trace(size_t At, std::vector<bool> &Seen,
                            Sources &Into) const {
  if (Seen[At])
    return;
  Seen[At] = true;
  const Instruction &I = Body[At];
  if (I.Operands.starts_with("ARGUMENT_")) {
    Into.Registers.push_back("parameter " +
                             itostr(numberAfter(I.Operands, " ")));
    return;
  }
  SmallVector<StringRef> Accessed = namesIn(I.Memory.split("load").second);
  bool LoadsSlot = !Accessed.empty() && Accessed[0].contains("stack.");
  Into.IsIndirect |= I.Memory.contains("load") && !LoadsSlot &&
                     !I.Memory.contains("constant-pool") &&
                     !I.Memory.contains("from got") &&
                     !I.Operands.contains("stack.");
  if (LoadsSlot)
    return traceStack(At, Accessed[0], Seen, Into);

  for (StringRef Name : namesIn(I.Operands.split("implicit-def").first)) {
    if (Name.contains("stack.")) {
      if (!I.Memory.contains("store"))
        traceStack(At, Name, Seen, Into);
      continue;
    }
    size_t From = At;
    while (
        From > 0 && !is_contained(namesIn(Body[From - 1].Results), Name) &&
        !(Name[0] == '$' && Body[From - 1].Operands.contains("ADJCALLSTACKUP")))
      --From;
    if (From > 0 && isCall(Body[From - 1].Operands))
      Into.Registers.push_back(
          "result " + utostr(find(namesIn(Body[From - 1].Results), Name) -
                             namesIn(Body[From - 1].Results).begin()));
    else if (From > 0 && !Body[From - 1].Operands.contains("ADJCALLSTACKUP"))
      trace(From - 1, Seen, Into);
    else if (is_contained(Received, Name))
      Into.Registers.push_back(Name.drop_front().str());
  }
}

Sources MachineFunction::sourcesOf(function_ref<bool(StringRef)> Wanted) const {
  Sources All;
  std::vector<bool> Seen(Body.size());
  for (auto [At, I] : enumerate(Body))
    if (Wanted(I.Memory))
      trace(At, Seen, All);
  stable_sort(All.Registers, [&](const std::string &A, const std::string &B) {
    return std::pair(find(Received, "$" + A), A) <
           std::pair(find(Received, "$" + B), B);
  });
  All.Registers.erase(unique(All.Registers), All.Registers.end());
  return All;
}

Sources MachineFunction::sourcesOfProbe() const {
  // LLVM 14 can drop the mark when it turns a store of a float into one of an
  // integer.
  return sourcesOf([](StringRef Memory) {
    return Memory.contains("volatile store") ||
           Memory.contains("inttoptr (i16 256 ");
  });
}

std::vector<std::string> MachineFunction::spilledRegisters() const {
  return sourcesOf(
             [](StringRef Memory) { return Memory.starts_with("(store"); })
      .Registers;
}

CallShape MachineFunction::call() const {
  CallShape Shape;
  // Copies of large arguments are calls too, and come first.
  for (size_t At = 1; At < Body.size(); ++At) {
    StringRef Operands = Body[At].Operands, Call = Body[At - 1].Operands;
    if (!Operands.contains("ADJCALLSTACKUP"))
      continue;
    Shape = {.StackBytes =
                 numberAfter(Operands.split("ADJCALLSTACKUP").second, " "),
             .PoppedBytes = std::max<int64_t>(numberAfter(Operands, ", "), 0),
             .Preserved = Call.split("csr_").second.split(',').first.str()};
    for (StringRef Used : drop_begin(split(Call, "implicit ")))
      for (StringRef Name : namesIn(Used.split(',').first))
        if (any_of(Body,
                   [&](const Instruction &I) { return I.Results == Name; }))
          Shape.Registers.push_back(Name.drop_front().str());
  }
  return Shape;
}

std::string MachineFunction::opcodes() const {
  std::string All;
  for (const Instruction &I : Body)
    All += I.Operands.split(' ').first.str() + " ";
  return All;
}

} // namespace irgate::abi
