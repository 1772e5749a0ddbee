#include "irgate/harness/code/Lister.h"

#include <llvm/Support/xxhash.h>

#include <set>

using namespace llvm;

namespace irgate::code {

/// A larger constant is listed once, and not with each function that uses it.
static constexpr uint64_t LargestCopied = 256;

void writeBytes(StringRef Bytes, std::string &Into) {
  StringRef Trimmed = Bytes.rtrim('\0');
  bool IsText =
      Trimmed.size() > 1 && 4 * Trimmed.count('\0') < Trimmed.size() &&
      all_of(Trimmed, [](char C) { return isPrint(C) || isSpace(C) || !C; });
  while (!Bytes.empty()) {
    size_t Length = Bytes.size() - Bytes.ltrim('\0').size();
    if (Length >= 16) {
      Into += "  .zero " + utostr(Length);
    } else if (IsText) {
      Length = 64;
      Into += "  .ascii \"" + escaped(Bytes.take_front(Length)) + '"';
    } else {
      Length = 16;
      Into += "  .hex";
      for (size_t At = 0; At < std::min(Length, Bytes.size()); At += 4)
        Into += ' ' + toHex(Bytes.substr(At, 4), /*LowerCase=*/true);
    }
    Into += '\n';
    Bytes = Bytes.substr(Length);
  }
}

Lister::Lister(const Image &Of, const Pieces &Cut) : Of(Of), Cut(Cut) {
  for (const Symbol &S : Of.Symbols)
    if (S.Section != Nothing && !S.IsLabel)
      Defined.insert(S.Name);
}

std::string Lister::sectionName(const Section &S) const {
  StringRef Name = S.Name;
  for (size_t At = 1; At + 1 < Name.size(); ++At)
    if (StringRef Rest = Name.substr(At + 1);
        (Name[At] == '.' || Name[At] == '$') &&
        (Rest.starts_with(".L") || Defined.contains(Rest)))
      return escaped(Name.take_front(At + 1)) + "*";
  return escaped(Name);
}

bool Lister::isForOnePiece(const Section &S) const {
  return !S.Comdat.empty() || sectionName(S).ends_with("*");
}

/// A section that many pieces share is described once, in its own entry.
std::string Lister::sectionOf(const Draft &D, const Section &S,
                              bool Whole) const {
  std::string Text = sectionName(S);
  if (!Whole && !isForOnePiece(S))
    return Text;
  Text += formatv(" {0} align {1}", S.Flags, S.Alignment);
  if (S.Comdat.empty())
    return Text;
  bool IsOwn =
      D.Own && !D.Own->Symbols.empty() && D.Own->Symbols[0]->Name == S.Comdat;
  return Text + " comdat" + (IsOwn ? "" : " " + bracketed(S.Comdat));
}

std::string Lister::nameOf(const Piece &P) {
  if (!P.Symbols.empty())
    return bracketed(P.Symbols[0]->Name);
  std::string &Name = Numbered[&P];
  if (!Name.empty())
    return Name;
  const Section &In = Of.Sections[P.Section];
  // It matters which of two equal variables is meant, and not which constant.
  if (In.Holds != Role::Constants || !In.referencesIn(P.Begin, P.End).empty())
    return Name = bracketed("unnamed." + utostr(++Unnamed));
  uint64_t Hash = xxh3_64bits(StringRef(In.Bytes).slice(P.Begin, P.End));
  return Name = bracketed("constant." + utohexstr(Hash, true, 16));
}

static std::string signedDistance(int64_t Distance) {
  return Distance > 0 ? "+" + itostr(Distance)
         : Distance   ? itostr(Distance)
                      : "";
}

std::string Lister::place(Draft &D, const Reference &R, Destination To) {
  Used.insert(To.Named);
  if (!To.In) {
    uint32_t In =
        R.Symbol == Nothing ? R.Section : Of.Symbols[R.Symbol].Section;
    return (To.Named        ? bracketed(To.Named->Name)
            : In != Nothing ? sectionName(Of.Sections[In])
                            : "") +
           signedDistance(To.Distance);
  }
  const Piece &P = *To.In;
  uint64_t Offset = P.Begin + To.Distance;
  if (D.Own && D.Own->IsCode && P.Section == D.Own->Section &&
      Offset == D.Own->End &&
      (&P == D.Own || (!To.Named && (D.InUnwind || To.FromTable))))
    return ".end";
  if (auto Label = P.Labels.find(Offset); Label != P.Labels.end())
    return (&P == D.Own ? "" : nameOf(P)) + ".L" + utostr(Label->second);
  Used.insert(&P);
  if (!P.Symbols.empty() || P.IsCode ||
      Of.Sections[P.Section].Holds == Role::Variables ||
      (P.End - P.Begin > LargestCopied &&
       Of.Sections[P.Section].referencesIn(P.Begin, P.End).empty() &&
       !D.InUnwind))
    return nameOf(P) + signedDistance(To.Distance);
  std::string &Label = D.Uses[&P];
  if (Label.empty())
    Label = (D.InUnwind ? ".U" : ".D") + utostr(++D.Labels[D.InUnwind]);
  return Label + signedDistance(To.Distance);
}

std::string Lister::target(Draft &D, const Reference &R, const Piece *Holder) {
  Destination To = Cut.follow(R, Holder);
  return place(D, R, To) + (R.Type.empty() ? "" : "@") + R.Type +
         (To.FromTable ? " from table" : "");
}

void Lister::writeData(Draft &D, Range Bytes, const Piece *Holder) {
  const Section &In = Of.Sections[Bytes.Section];
  uint64_t At = Bytes.Begin;
  auto WriteUpTo = [&](uint64_t End) {
    if (At < End && In.Bytes.empty())
      D.Text += "  .zero " + utostr(End - At) + "\n";
    else
      writeBytes(StringRef(In.Bytes).slice(At, End), D.Text);
  };
  for (const Reference &R : In.referencesIn(Bytes.Begin, Bytes.End)) {
    WriteUpTo(R.Offset);
    std::string To = target(D, R, Holder);
    D.Text += (R.Offset < At || !R.Width ? "  .reloc "
               : R.Width == 8            ? "  .quad "
               : R.Width == 4            ? "  .long "
                                         : "  .short ") +
              To + "\n";
    At = std::max(At, R.Offset + R.Width);
  }
  WriteUpTo(Bytes.End);
}

void Lister::writeSymbols(Draft &D) {
  const Piece &P = *D.Own;
  D.Text +=
      formatv("  .symbol {0} in {1}\n",
              P.Symbols.empty() ? "local" : escaped(P.Symbols[0]->Properties),
              sectionOf(D, Of.Sections[P.Section], false));
  for (const Symbol *S : ArrayRef(P.Symbols).drop_front(!P.Symbols.empty()))
    D.Text += formatv(
        "  .alias {0}{1} {2}, size {3}\n", bracketed(S->Name),
        signedDistance(S->Offset - P.Begin), escaped(S->Properties),
        S->Size == P.End - P.Begin || !S->Size ? "the same" : utostr(*S->Size));
}

void Lister::finish(Draft &D) {
  // The list grows, since a constant can use others.
  for (size_t Next = 0; Next < D.Uses.size(); ++Next) {
    auto [P, Label] = D.Uses.begin()[Next];
    D.InUnwind = Label.starts_with(".U");
    D.Text +=
        Label + ": in " + sectionOf(D, Of.Sections[P->Section], false) + "\n";
    writeData(D, *P, P);
  }
  Entries.push_back(std::move(D.Text));
}

void Lister::addPiece(const Piece &P) {
  Draft D{&P};
  std::string Name = nameOf(P);
  if (P.IsCode) {
    writeFunction(D);
  } else {
    writeSymbols(D);
    writeData(D, P, &P);
  }
  D.Text.insert(0, (P.IsCode ? "function " : "data ") + Name + "\n");
  finish(D);
}

void Lister::addSections() {
  std::vector<std::vector<const Piece *>> Unused(Of.Sections.size());
  std::vector<bool> HasOthers(Of.Sections.size());
  for (const Piece &P : Cut.all())
    if (P.Symbols.empty() && !P.IsCode && !Used.contains(&P))
      Unused[P.Section].push_back(&P);
    else
      HasOthers[P.Section] = true;
  for (auto [Index, S] : enumerate(Of.Sections)) {
    bool IsImplied =
        Unused[Index].empty() && (HasOthers[Index] || Cut.isTakenApart(Index));
    if (S.Holds == Role::Ignored || (IsImplied && isForOnePiece(S)))
      continue;
    Draft D;
    D.Text = formatv("section {0}\n  .section {1}\n{2}", sectionName(S),
                     sectionOf(D, S, true), IsImplied ? "  .used\n" : "");
    for (const Piece *P : Unused[Index])
      writeData(D, *P, P);
    finish(D);
  }
}

void Lister::addOtherSymbols() {
  for (const Symbol &S : Of.Symbols)
    if (!S.IsLabel && S.Section == Nothing)
      Entries.push_back(formatv("symbol {0}\n  .symbol {1}\n{2}",
                                bracketed(S.Name), escaped(S.Properties),
                                Used.contains(&S) ? "  .used\n" : ""));
}

std::vector<std::string> Lister::entries() {
  std::string Header =
      formatv("object\n  .machine {0}\n", Of.Triple.getArchName());
  for (const std::string &Line : Of.Header)
    Header += "  " + Line + "\n";
  Entries = {Header};

  // By name, so that unnamed pieces get the same numbers in any order.
  std::vector<const Piece *> Named;
  for (const Piece &P : Cut.all())
    if (!P.Symbols.empty())
      Named.push_back(&P);
  stable_sort(Named, [](const Piece *A, const Piece *B) {
    return A->Symbols[0]->Name < B->Symbols[0]->Name;
  });
  for (const Piece *P : Named)
    addPiece(*P);
  for (const Piece &P : Cut.all())
    if (P.Symbols.empty() && P.IsCode)
      nameOf(P);
  size_t Done = 0;
  auto AddNumbered = [&] {
    for (; Done < Numbered.size(); ++Done)
      addPiece(*Numbered.begin()[Done].first);
  };
  AddNumbered();
  addSections();
  AddNumbered();
  addOtherSymbols();
  return std::move(Entries);
}

} // namespace irgate::code
