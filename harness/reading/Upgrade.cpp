// LLVM promises to read old bitcode, and not old text: it refuses some, and
// drops the debug info of other. So the older LLVM turns its text into bitcode,
// which the newer one reads and prints.
#include "irgate/harness/reading/Upgrade.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/golden/IRText.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/reading/Masks.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/reading/Spelling.h"
#include <llvm/Support/Regex.h>

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reading {

bool differInDialect(const Unit &A, const Unit &B) {
  return A.Dialect != B.Dialect || (!(A.IsNative && B.IsNative) &&
                                    spellIntrinsicsDifferently(A.Text, B.Text));
}

static Expected<Answer> mustRead(const Llvm &Reader, const Question &Asked,
                                 StringRef Name, StringRef Bytes) {
  Expected<Answer> Read = Reader.read(Asked, Name, Bytes);
  if (Read && Read->Result != Answer::Outcome::Valid)
    return makeError("{0}: LLVM {1} cannot upgrade this IR; name the LLVM that "
                     "wrote it with --llvm\n{2}",
                     Name, Reader.Major, StringRef(Read->Message).rtrim());
  return Read;
}

/// \p Text, of \p U, in the form in which the LLVM \p Major reads it best:
/// bitcode, if an LLVM from that of \p U on can write it.
static Expected<std::string> portableForm(const Unit &U, std::string Text,
                                          unsigned Major,
                                          const Llvms &Preferred) {
  std::optional<Llvm> Writer = llvmOfMajor(U.Dialect, Preferred);
  if (!Writer && U.Dialect < OwnMajor)
    Writer.emplace();
  if (!Writer || Writer->Major >= Major)
    return Text;
  Expected<Answer> Read = Writer->read({.WantsBitcode = true}, U.Name, Text);
  if (!Read)
    return Read.takeError();
  // The dialect of text that names no LLVM is a guess, which may be too old.
  return Read->Result == Answer::Outcome::Valid ? std::move(Read->Bitcode)
                                                : std::move(Text);
}

/// LLVM 22 split the target's own memory off "inaccessiblemem". When it reads
/// older bitcode it gives no access to the new part, whatever the old one had.
static std::string withTargetMemory(StringRef Text) {
  static const Regex Denied(
      "( memory\\((read|write|readwrite)(, (argmem|errnomem): "
      "[a-z]+)*)(, target_mem[01]?: none)+\\)");
  return diff::editLines(Text, [](StringRef Line) {
    return Line.starts_with("attributes ") ? Denied.sub("\\1)", Line)
                                           : Line.str();
  });
}

static Error upgrade(Unit &U, const Llvm &To, bool UpgradesFlags,
                     const Llvms &Preferred) {
  Masks Hidden;
  std::string Text = U.Text;
  if (!UpgradesFlags)
    Hidden.maskFlags(Text);
  Expected<std::string> Bytes =
      portableForm(U, std::move(Text), To.Major, Preferred);
  if (!Bytes)
    return Bytes.takeError();
  if (isContainer(*Bytes) && canMaskIntrinsics(To, *Bytes)) {
    Expected<BitcodeFacts> Facts = scanBitcode(*Bytes);
    if (!Facts)
      return Facts.takeError();
    Hidden.maskStrictFp(*Bytes, *Facts);
  }
  Expected<Answer> Read = mustRead(To, {.WantsText = true}, U.Name, *Bytes);
  if (!Read)
    return Read.takeError();
  U.Text = withLayout(Hidden.unmask(std::move(Read->Text)),
                      golden::splitIR(U.Text).Head.Layout);
  if (U.Dialect < 22 && isContainer(*Bytes))
    U.Text = withTargetMemory(U.Text);
  U.Dialect = To.Major;
  return Error::success();
}

/// An upgrade moves what is local to a function out of the lists of its compile
/// unit, and leaves a list that is then empty, where a compiler writes none.
static std::string withoutEmptyLists(StringRef CompileUnit, StringRef Text) {
  std::string Line = CompileUnit.str();
  StringRef Empty;
  for (StringRef Node : split(Text, '\n'))
    if (Node.consume_back(" = !{}") && Node.size() > 1 && isDigit(Node[1]))
      Empty = Node;
  for (StringRef List : {"enums", "retainedTypes", "globals", "imports"})
    for (char Next : {',', ')'}) {
      std::string Field = (", " + List + ": " + Empty).str();
      if (size_t At = diff::findOutsideStrings(Line, Field + Next);
          At != StringRef::npos)
        Line.erase(At, Field.size());
    }
  return Line;
}

/// An upgrade gives each intrinsic the attributes of the new LLVM. One across
/// LLVM 22 also rebuilds the calls of llvm.lifetime with a location alone.
static std::string eraseWhatUpgradesLose(StringRef Text,
                                         bool RebuildsLifetimes) {
  return diff::editLines(Text, [&](StringRef Line) {
    if (Line.starts_with("!") &&
        Line.split(' ').second.starts_with("= distinct !DICompileUnit("))
      return withoutEmptyLists(Line, Text);
    bool IsDeclaration = Line.starts_with("declare ");
    size_t At = Line.find(" @llvm.");
    if (At == StringRef::npos || Line.take_front(At).contains('"') ||
        !(IsDeclaration || (RebuildsLifetimes && Line.starts_with("  ") &&
                            Line.substr(At).starts_with(" @llvm.lifetime."))))
      return Line.str();
    std::string Bare = diff::withoutReferences(
        diff::withoutAttributes(Line, [](StringRef) { return true; }),
        [](StringRef Kind, StringRef) { return Kind != "!dbg"; });
    return Bare.starts_with("  tail ") ? Bare.erase(2, strlen("tail ")) : Bare;
  });
}

Error unify(Unit &A, Unit &B, const Llvms &Preferred, Notes &Into) {
  unsigned Older = std::min(A.Dialect, B.Dialect),
           Newer = std::max(A.Dialect, B.Dialect);
  // Without the newer side's own LLVM, ours upgrades both sides or, if that
  // side is too new for it, as much of the way as it can.
  Llvm To = llvmOfMajor(Newer, Preferred).value_or(Llvm());
  // Up to LLVM 15, the flags of position-independent code merged otherwise.
  bool UpgradesFlags = Older <= 15 || !(A.IsNative || B.IsNative);
  bool RebuildsLifetimes = To.Major >= 22 && (hasSizedLifetimes(A.Text) ||
                                              hasSizedLifetimes(B.Text));
  for (Unit *U : {&A, &B}) {
    if (U->Dialect < To.Major ||
        (U->Dialect == To.Major && (!U->IsNative || UpgradesFlags)))
      if (Error Failure = upgrade(*U, To, UpgradesFlags, Preferred))
        return Failure;
    U->Text = eraseWhatUpgradesLose(U->Text, RebuildsLifetimes);
  }
  if (To.Major < Newer)
    Into.emplace(
        formatv("not upgraded: IR of LLVM {0} is compared with IR of LLVM "
                "{1}, so new spellings count as changes; name the library of "
                "LLVM {1} with --llvm",
                Older, Newer));
  else
    Into.emplace(formatv(
        "upgraded: {0} is compared as LLVM {1} reads it",
        Older < To.Major ? "IR of LLVM " + std::to_string(Older) : "older IR",
        To.Major));
  return Error::success();
}

Error needsOwnLlvm(StringRef Purpose, unsigned Writer) {
  return makeError("{0} runs on LLVM {1}, which is too old for IR of LLVM {2}",
                   Purpose, OwnMajor, Writer);
}

Expected<std::unique_ptr<Module>> toModule(const Unit &U,
                                           const Llvms &Preferred,
                                           StringRef Purpose,
                                           LLVMContext &Context) {
  if (U.Dialect > OwnMajor)
    return needsOwnLlvm(Purpose, U.Dialect);
  Expected<std::string> Bytes = portableForm(U, U.Text, OwnMajor, Preferred);
  if (!Bytes)
    return Bytes.takeError();
  return ir::parse({*Bytes, U.Name}, Context);
}

} // namespace irgate::reading
