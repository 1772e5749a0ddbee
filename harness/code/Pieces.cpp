#include "irgate/harness/code/Pieces.h"

#include <set>

using namespace llvm;

namespace irgate::code {

bool isNop(const Instruction &I) {
  return I.References.empty() &&
         (I.Text.starts_with("nop") || I.Text == "xchgw %ax, %ax");
}

bool Piece::startsInstruction(uint64_t Offset) const {
  auto Found = partition_point(
      Instructions, [&](const Instruction &I) { return I.Offset < Offset; });
  return Found != Instructions.end() && Found->Offset == Offset;
}

Piece &Pieces::add(Range Bytes) {
  Piece &P = All.emplace_back(Piece{Bytes});
  P.IsCode = Of->Sections[Bytes.Section].Holds == Role::Code;
  if (Bytes.Begin < Bytes.End)
    ByOffset[Bytes.Section][Bytes.Begin] = &P;
  return P;
}

/// The last piece that begins at or before \p Offset, or else the first.
Piece *Pieces::pieceAt(uint32_t Section, int64_t Offset) const {
  if (Section == Nothing || ByOffset[Section].empty())
    return nullptr;
  auto Next = ByOffset[Section].upper_bound(std::max<int64_t>(Offset, 0));
  return (Next == ByOffset[Section].begin() ? Next : std::prev(Next))->second;
}

void Pieces::addNamed(uint32_t Index, std::vector<const Symbol *> Symbols) {
  const Section &In = Of->Sections[Index];
  std::set<uint64_t> Ends{In.Size};
  for (const Symbol *S : Symbols)
    if (!S->IsLabel || In.Holds != Role::Code)
      Ends.insert(S->Offset);
  erase_if(Symbols, [](const Symbol *S) { return S->IsLabel; });
  // Of several names for one place, a public one is the piece's own.
  auto Rank = [](const Symbol *S) {
    return std::tuple(S->Offset, ~S->Size.value_or(0),
                      S->Properties.starts_with("local"), StringRef(S->Name));
  };
  sort(Symbols, [&](auto *A, auto *B) { return Rank(A) < Rank(B); });
  Piece *Last = nullptr;
  for (const Symbol *S : Symbols) {
    uint64_t End = S->Size               ? S->Offset + *S->Size
                   : S->Offset < In.Size ? *Ends.upper_bound(S->Offset)
                                         : In.Size;
    if (End == S->Offset) {
      add({Index, End, End}).Symbols = {S};
      continue;
    }
    if (!Last || S->Offset >= Last->End)
      Last = &add({Index, S->Offset, End});
    Last->Symbols.push_back(S);
  }
}

std::vector<Range> Pieces::gapsIn(uint32_t Index) const {
  std::vector<Range> Gaps;
  uint64_t At = 0;
  for (const Piece *P : make_second_range(ByOffset[Index]))
    if (uint64_t From = std::exchange(At, P->End); From < P->Begin)
      Gaps.push_back({Index, From, P->Begin});
  if (At < Of->Sections[Index].Size)
    Gaps.push_back({Index, At, Of->Sections[Index].Size});
  return Gaps;
}

void Pieces::decode(uint32_t Index, Decoder &With) {
  const Section &In = Of->Sections[Index];
  auto IsFill = [&](const Instruction &I) {
    return isNop(I) || I.Text == "int3" ||
           (I.References.empty() &&
            StringRef(In.Bytes).substr(I.Offset, I.Size).ltrim('\0').empty());
  };
  // Between the functions of wasm there is only their number.
  std::vector<Range> Gaps =
      Of->Triple.isWasm() ? std::vector<Range>() : gapsIn(Index);
  for (Piece *P : make_second_range(ByOffset[Index])) {
    const Symbol &Own = *P->Symbols[0];
    P->Instructions = With.decode(Index, P->Begin + Own.Preamble, P->End);
    for (; !Own.Size && P->Instructions.size() > 1 &&
           isNop(P->Instructions.back());
         P->Instructions.pop_back())
      P->End = P->Instructions.back().Offset;
  }
  for (Range Gap : Gaps) {
    std::vector<Instruction> Found = With.decode(Index, Gap.Begin, Gap.End);
    Found.erase(Found.begin(), find_if_not(Found, IsFill));
    while (!Found.empty() && IsFill(Found.back()))
      Found.pop_back();
    if (!Found.empty())
      add({Index, Found[0].Offset, Found.back().Offset + Found.back().Size})
          .Instructions = std::move(Found);
  }
}

void Pieces::giveUnwindRecords(uint32_t Index) {
  std::optional<std::vector<UnwindRecord>> Records =
      readUnwindRecords(*Of, Index);
  if (!Records || any_of(*Records, [&](const UnwindRecord &R) {
        const Piece *For = follow(R.Function).In;
        return !For || !For->IsCode;
      }))
    return;
  TakenApart[Index] = true;
  for (UnwindRecord &R : *Records) {
    Destination To = follow(R.Function);
    for (uint64_t &Offset : make_first_range(R.Rules))
      Offset += To.In->Begin + To.Distance;
    pieceAt(To.In->Section, To.In->Begin)->Unwind.push_back(std::move(R));
  }
}

void Pieces::visitReferences(
    function_ref<void(const Reference &, const Piece *)> Visit) {
  for (const Piece &P : All) {
    for (const Instruction &I : P.Instructions)
      for (const Reference &R : I.References)
        Visit(R, nullptr);
    for (const UnwindRecord &Record : P.Unwind)
      for (const Reference &R : make_second_range(Record.Links))
        Visit(R, nullptr);
  }
  for (auto [Index, In] : enumerate(Of->Sections))
    if (In.Holds != Role::Code && In.Holds != Role::Frames)
      for (const Reference &R : In.References)
        Visit(R, TakenApart[Index] ? nullptr : pieceAt(Index, R.Offset));
}

void Pieces::addUnnamedData() {
  std::vector<std::set<uint64_t>> Cuts(Of->Sections.size());
  for (const Symbol &S : Of->Symbols)
    if (S.Section != Nothing)
      Cuts[S.Section].insert(S.Offset);
  visitReferences([&](const Reference &R, const Piece *) {
    if (R.Section != Nothing)
      Cuts[R.Section].insert(R.Addend);
  });
  for (auto [Index, In] : enumerate(Of->Sections)) {
    if (In.Holds == Role::Code || In.Holds == Role::Ignored ||
        TakenApart[Index])
      continue;
    for (Range Gap : gapsIn(Index))
      for (uint64_t Begin = Gap.Begin, End = 0; Begin < Gap.End; Begin = End) {
        auto Cut = Cuts[Index].upper_bound(Begin);
        End = Cut == Cuts[Index].end() ? Gap.End : std::min(Gap.End, *Cut);
        // Zeros at its end may be padding, which depends on what follows.
        uint64_t Used =
            Begin + StringRef(In.Bytes).slice(Begin, End).rtrim('\0').size();
        for (const Reference &R : In.referencesIn(Begin, End))
          Used = std::max(Used, R.Offset + std::max<unsigned>(R.Width, 1));
        if (Used > End || End - Used >= In.Alignment)
          Used = End;
        if (Used > Begin || Cuts[Index].contains(Begin))
          add({uint32_t(Index), Begin, std::max(Used, Begin + 1)});
      }
  }
}

void Pieces::addLabels() {
  visitReferences([&](const Reference &R, const Piece *Holder) {
    Destination To = follow(R, Holder);
    if (To.In && To.In->IsCode && To.Distance > 0 &&
        To.In->startsInstruction(To.In->Begin + To.Distance))
      pieceAt(To.In->Section, To.In->Begin)->Labels[To.In->Begin + To.Distance];
  });
  for (Piece &P : All)
    for (auto [Number, Label] : enumerate(P.Labels))
      Label.second = Number + 1;
}

Destination Pieces::follow(const Reference &R, const Piece *Holder) const {
  const Symbol *S = R.Symbol == Nothing ? nullptr : &Of->Symbols[R.Symbol];
  uint32_t Index = S ? S->Section : R.Section;
  bool IsCode = Index != Nothing && Of->Sections[Index].Holds == Role::Code;
  int64_t Offset = (S ? S->Offset : 0) + R.Addend;
  // An entry of a jump table is the distance from the table's start.
  bool FromTable = false;
  if (IsCode && Holder && R.Relative && (!S || S->IsLabel)) {
    int64_t Meant = Offset - (R.Offset - Holder->Begin);
    const Piece *In = pieceAt(Index, Meant);
    FromTable =
        In && (In->startsInstruction(Meant) || In->End == uint64_t(Meant));
    Offset = FromTable ? Meant : Offset;
  }
  const Piece *In =
      pieceAt(Index, !S || (IsCode && S->IsLabel) ? Offset : S->Offset);
  if (S && !S->IsLabel && (!In || In->Symbols.empty() || In->Symbols[0] != S))
    return {S, nullptr, R.Addend};
  if (!In)
    return {nullptr, nullptr, Offset};
  return {S && !S->IsLabel ? S : nullptr, In, Offset - int64_t(In->Begin),
          FromTable};
}

Expected<Pieces> Pieces::cut(const Image &Of) {
  Pieces Cut(Of);
  std::vector<std::vector<const Symbol *>> Symbols(Of.Sections.size());
  for (const Symbol &S : Of.Symbols)
    if (S.Section != Nothing)
      Symbols[S.Section].push_back(&S);
  std::unique_ptr<Decoder> With;
  for (auto [Index, In] : enumerate(Of.Sections)) {
    if (In.Holds == Role::Ignored || In.Holds == Role::Frames ||
        In.Holds == Role::UnwindTable)
      continue;
    Cut.addNamed(Index, std::move(Symbols[Index]));
    if (In.Holds != Role::Code || !In.Size)
      continue;
    if (Error Missing =
            With ? Error::success() : Decoder::create(Of).moveInto(With))
      return Missing;
    Cut.decode(Index, *With);
  }
  for (auto [Index, In] : enumerate(Of.Sections))
    if (In.Holds == Role::Frames || In.Holds == Role::UnwindTable)
      Cut.giveUnwindRecords(Index);
  Cut.addUnnamedData();
  Cut.addLabels();
  return Cut;
}

} // namespace irgate::code
