#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Masks.h"
#include "irgate/harness/reading/Read.h"

#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::reading {

/// The LLVM that wrote it or, failing that, a newer one. \p Writer is 0 for a
/// vendor's fork, whose library only the user or the command can tell us.
static std::optional<Llvm> chooseForBitcode(unsigned Writer,
                                            const Origin &From) {
  Llvms Preferred = From.preferred();
  if (Writer == 0)
    return Preferred.empty() ? Llvm() : Preferred.front();
  if (std::optional<Llvm> Own = llvmOfMajor(Writer, Preferred))
    return Own;
  for (const Llvm &Newer : availableLlvms(Preferred))
    if (Newer.Major >= std::max(Writer, OwnMajor))
      return Newer;
  return std::nullopt;
}

Error readBitcode(std::string Bitcode, StringRef Name, const Origin &From,
                  Reading &Into) {
  std::string Shown = Name.str();
  PrettyStackTraceFormat Doing("reading %s, which may be corrupt",
                               Shown.c_str());
  auto Unreadable = [&](Error Why) {
    return inContext(Name + ": cannot read the bitcode", std::move(Why));
  };
  unsigned Writer = ir::majorOfBitcode({Bitcode, Name});
  std::optional<Llvm> Reader = chooseForBitcode(Writer, From);
  if (!Reader)
    return make_error<TooNew>(
        formatv("{0}: this bitcode is too new: LLVM {1} wrote it, and no "
                "such library was found; name one with --llvm",
                Name, Writer));
  Expected<BitcodeFacts> Written = scanBitcode(Bitcode);
  if (!Written)
    return Unreadable(Written.takeError());
  Expected<std::string> Layout = ir::layoutAsWritten({Bitcode, Name});
  if (!Layout)
    return Unreadable(Layout.takeError());

  Masks Hidden;
  auto ReadMasked = [&] {
    std::string Masked = Bitcode;
    if (canMaskIntrinsics(*Reader, Bitcode)) {
      Hidden.maskIntrinsics(Masked, *Written);
      Hidden.maskStrictFp(Masked, *Written);
    }
    Hidden.maskFlags(Masked);
    return Reader->read({.WantsText = true,
                         .WantsBitcode = true,
                         .Verifies = true,
                         .IntrinsicMask = Hidden.intrinsicMask()},
                        Name, Masked);
  };
  Expected<Answer> Read = ReadMasked();
  // LLVM 14 needs an option, which we cannot give, to read its opaque pointers.
  if (Read && Read->Result == Answer::Outcome::Unparsed &&
      Reader->Major < OwnMajor) {
    Reader.emplace();
    Read = ReadMasked();
  }
  if (!Read)
    return Read.takeError();
  if (Read->Result == Answer::Outcome::Unparsed)
    return createStringError(Twine(StringRef(Read->Message).rtrim()));
  if (Read->Result == Answer::Outcome::Invalid) {
    // Masks can make it invalid, and so can the intrinsics of an older LLVM.
    Expected<Answer> Plain = Reader->read({.Verifies = true}, Name, Bitcode);
    if (!Plain)
      return Plain.takeError();
    if (Plain->Result != Answer::Outcome::Valid || Read->Text.empty())
      return make_error<InvalidIR>(Shown,
                                   StringRef(Plain->Message).rtrim().str());
  }
  Expected<BitcodeFacts> Kept = scanBitcode(Read->Bitcode);
  if (!Kept)
    return Unreadable(Kept.takeError());
  if (std::string Dropped = findDropped(*Written, *Kept); !Dropped.empty())
    return make_error<InvalidIR>(Shown, Dropped);

  bool IsNative = Writer ? Reader->Major == Writer : !From.preferred().empty();
  if (!IsNative)
    Into.Notes.emplace(formatv(
        "not verified by the LLVM that wrote it: bitcode of {0} was read by "
        "LLVM {1}, which may hide differences; name its library with --llvm",
        Writer ? "LLVM " + std::to_string(Writer) : "an unknown LLVM",
        Reader->Major));
  Into.Units.push_back(
      {.Name = Shown,
       .Text = withLayout(Hidden.unmask(std::move(Read->Text)), *Layout),
       .Dialect = Reader->Major,
       .IsNative = IsNative});
  return Error::success();
}

} // namespace irgate::reading
