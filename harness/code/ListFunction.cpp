// The entry of a function: its figures, instructions and unwind rules.
#include "irgate/harness/code/Lister.h"
#include "irgate/harness/code/Machine.h"

using namespace llvm;

namespace irgate::code {

std::string Lister::instructionText(Draft &D, const Instruction &I) {
  std::string Text = I.Text;
  if (I.IsData)
    Text = ".byte " + toHex(StringRef(Of.Sections[D.Own->Section].Bytes)
                                .substr(I.Offset, I.Size),
                            /*LowerCase=*/true);
  for (auto [Number, R] : enumerate(I.References)) {
    std::string Mark = operandMark(Number), To = target(D, R);
    if (size_t At = Text.find(Mark); At != std::string::npos)
      Text.replace(At, Mark.size(), To);
    else
      Text += " ; " + To;
  }
  return Text;
}

/// How many instructions from \p First on are there only to align a label.
static size_t paddingAt(const Piece &F, size_t First) {
  ArrayRef<Instruction> Rest = ArrayRef(F.Instructions).drop_front(First);
  size_t Count = 0;
  while (Count < Rest.size() && isNop(Rest[Count]) &&
         (!Count || !F.Labels.contains(Rest[Count].Offset)))
    ++Count;
  return Count < Rest.size() && Rest[Count].Offset % 8 == 0 &&
                 F.Labels.contains(Rest[Count].Offset)
             ? Count
             : 0;
}

void Lister::writeFunction(Draft &D) {
  const Piece &F = *D.Own;
  const Machine &Traits = machineOf(Of.Triple.getArch());
  // Elsewhere a nop may fill a delay slot, or be there for the linker.
  bool PadsWithNops = Of.Triple.isX86() || Of.Triple.isAArch64();
  writeSymbols(D);
  if (!F.Symbols.empty() && !F.Symbols[0]->Locals.empty())
    D.Text += "  .locals" + F.Symbols[0]->Locals + "\n";

  std::multimap<uint64_t, StringRef> Rules;
  for (const UnwindRecord &Record : F.Unwind)
    Rules.insert(Record.Rules.begin(), Record.Rules.end());
  auto WriteRulesUpTo = [&](uint64_t Offset) {
    for (; !Rules.empty() && Rules.begin()->first <= Offset;
         Rules.erase(Rules.begin()))
      D.Text += "  " + Rules.begin()->second.str() + "\n";
  };

  report::Figures Cost{F.End - F.Begin};
  if (Traits.IsVector)
    Cost.Vector = 0;
  unsigned ShortJumps = 0;
  std::deque<std::string> Texts;
  std::vector<Step> Steps;
  for (size_t N = 0; N < F.Instructions.size(); ++N) {
    const Instruction &I = F.Instructions[N];
    WriteRulesUpTo(I.Offset);
    if (auto Label = F.Labels.find(I.Offset); Label != F.Labels.end())
      D.Text += ".L" + utostr(Label->second) + ":\n";
    if (size_t Count = PadsWithNops ? paddingAt(F, N) : 0) {
      D.Text += "  .padding " +
                utostr(F.Instructions[N + Count].Offset - I.Offset) + "\n";
      N += Count - 1;
      continue;
    }
    StringRef Text = Texts.emplace_back(instructionText(D, I));
    D.Text.append("  ").append(Text) += '\n';
    if (I.IsData)
      continue;
    auto [Mnemonic, Operands] = StringRef(I.Text).split(' ');
    bool Leaves = I.IsJump && !I.References.empty() && Text.contains('<') &&
                  Cut.follow(I.References[0]).In != &F;
    ShortJumps += Leaves && I.Size == 2;
    ++Cost.Instructions;
    Cost.Calls +=
        I.IsCall || Leaves || (Of.Triple.isWasm() && Mnemonic.contains("call"));
    if (Traits.IsVector)
      *Cost.Vector += Traits.IsVector(Mnemonic, Operands);
    Steps.push_back({Text, I.IsCall || I.IsJump || I.IsReturn});
  }
  WriteRulesUpTo(UINT64_MAX);
  if (Traits.Frame)
    Cost.Stack = Traits.Frame(Steps);

  D.InUnwind = true;
  for (const UnwindRecord &Record : F.Unwind) {
    for (const auto &[Directive, R] : Record.Links) {
      std::string To = target(D, R);
      D.Text += formatv("  {0} {1}\n", Directive, To);
    }
  }
  for (const UnwindRecord &Record : F.Unwind)
    if (Record.Rules.empty()) {
      D.Text += ".U" + utostr(++D.Labels[1]) + ": in " +
                sectionName(Of.Sections[Record.Bytes.Section]) + "\n";
      writeData(D, Record.Bytes);
    }

  SmallVector<std::string> Placement;
  if (uint64_t Phase = F.Begin % Of.Sections[F.Section].Alignment;
      Phase && PadsWithNops)
    Placement.push_back("starts at +" + utostr(Phase));
  if (ShortJumps)
    Placement.push_back("short tail calls " + utostr(ShortJumps));
  D.Text.insert(0, "  " + figuresLine(Cost, join(Placement, ", ")) + "\n");
}

} // namespace irgate::code
