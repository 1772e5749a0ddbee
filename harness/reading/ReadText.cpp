#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/AsWritten.h"
#include "irgate/harness/reading/Masks.h"
#include "irgate/harness/reading/Read.h"
#include "irgate/harness/reading/Spelling.h"
#include "irgate/harness/support/Encoding.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reading {

/// A command may load several LLVMs, as when it checks its output with a newer
/// one. The writer is the oldest of them that could have written the text.
static unsigned knownWriter(const Spelling &Spelled, const Origin &From) {
  if (Spelled.Recorded)
    return Spelled.Recorded;
  for (const Llvm &Loaded : reverse(From.Loaded))
    if (Loaded.Major >= std::max(Spelled.Named, Spelled.AtLeast) &&
        Loaded.Major <= Spelled.AtMost)
      return Loaded.Major;
  return Spelled.Named;
}

unsigned writerOfText(const Spelling &Spelled, const Origin &From) {
  unsigned Known = knownWriter(Spelled, From);
  return Known || Spelled.AtLeast <= OwnMajor ? Known : Spelled.AtLeast;
}

namespace {

class TextReader {
public:
  TextReader(std::string Text, StringRef Name, const Origin &From,
             Reading &Into)
      : Text(std::move(Text)), Name(Name), From(From), Into(Into),
        Spelled(spellingOf(this->Text)) {}

  Error read() {
    unsigned Writer = knownWriter(Spelled, From);
    return Writer ? readAsOf(Writer) : readAsOfAnyLlvm();
  }

private:
  Error readAsOf(unsigned Writer) {
    std::optional<Llvm> Own = llvmOfMajor(Writer, From.preferred());
    if (!Own)
      return keepAsWritten(Writer, formatv("LLVM {0}", Writer));
    Expected<Answer> Read = readWith(*Own);
    if (!Read)
      return Read.takeError();
    // An ident only says who began the module. A newer opt may have rewritten
    // it since, in syntax that the first LLVM does not know.
    if (Read->Result == Answer::Outcome::Unparsed && !Spelled.Recorded)
      for (const Llvm &Newer : candidates(Writer + 1))
        if (auto Again = expectedToOptional(readWith(Newer));
            Again && Again->Result == Answer::Outcome::Valid)
          return keep(std::move(*Again), Newer, /*IsNative=*/false);
    return keep(std::move(*Read), *Own, /*IsNative=*/!Spelled.Recorded);
  }

  Error readAsOfAnyLlvm() {
    std::optional<std::pair<Answer, Llvm>> First;
    for (const Llvm &Reader : candidates(Spelled.AtLeast)) {
      Expected<Answer> Read = readWith(Reader);
      if (!Read)
        return Read.takeError();
      // A newer LLVM makes one type of all pointers.
      if (Reader.Major > Spelled.AtMost &&
          (Read->Result == Answer::Outcome::Valid ||
           ir::blamesOldSyntax(Read->Message)))
        return keepAsWritten(TypedPointersMajor, "an LLVM with typed pointers");
      if (Read->Result == Answer::Outcome::Valid)
        return keep(std::move(*Read), Reader, /*IsNative=*/false);
      if (!First)
        First.emplace(std::move(*Read), Reader);
    }
    if (!First)
      return keepAsWritten(Spelled.AtLeast,
                           formatv("LLVM {0} or later", Spelled.AtLeast));
    if (Spelled.IsFromFork && First->first.Result == Answer::Outcome::Unparsed)
      return keepAsWritten(OwnMajor + 1, "a fork of LLVM");
    return keep(std::move(First->first), First->second, /*IsNative=*/false);
  }

  /// The LLVMs to try, none older than \p AtLeast: those that were named or
  /// loaded, the oldest first, and then ours. An installed one is tried only if
  /// the text is known to need it.
  Llvms candidates(unsigned AtLeast) const {
    Llvms All = From.preferred();
    stable_sort(All, [](auto &A, auto &B) { return A.Major < B.Major; });
    // Text that a command's own LLVMs refuse is wrong, whatever ours says.
    if (From.Loaded.empty() || AtLeast <= Spelled.AtLeast)
      All.emplace_back();
    if (Spelled.AtLeast > OwnMajor)
      append_range(All, availableLlvms({}));
    erase_if(All, [&](const Llvm &Each) { return Each.Major < AtLeast; });
    return All;
  }

  Expected<Answer> readWith(const Llvm &Reader) const {
    Masks Hidden;
    std::string Masked = Text;
    bool CanMask = canMaskIntrinsics(Reader, Text);
    if (CanMask)
      Hidden.maskIntrinsics(Masked, /*Trusting=*/!Spelled.IsPrinted &&
                                        !knownWriter(Spelled, From));
    Hidden.maskFlags(Masked);
    if (Reader.Major >= 20)
      Hidden.maskMmx(Masked);
    Expected<Answer> Read =
        Reader.read({.WantsText = true,
                     .Verifies = true,
                     .IntrinsicMask = Hidden.intrinsicMask()},
                    Name, Masked);
    if (!Read)
      return Read;
    if (Read->Result != Answer::Outcome::Valid && !Hidden.empty()) {
      // Old intrinsics are valid only once they are upgraded, and a message
      // should quote the user's own text.
      bool HasText = !Read->Text.empty();
      Expected<Answer> Plain =
          Reader.read({.WantsText = !HasText, .Verifies = true}, Name, Text);
      if (!Plain || !HasText)
        return Plain;
      Read->Result = Plain->Result;
      Read->Message = Plain->Message;
    }
    Read->Text = Hidden.unmask(std::move(Read->Text));
    if (!CanMask && Spelled.IsPrinted && Read->Result == Answer::Outcome::Valid)
      if (auto Own = expectedToOptional(takeAsWritten(Text, Name)))
        Read->Text = std::move(*Own);
    return Read;
  }

  Error keep(Answer Read, const Llvm &Reader, bool IsNative) {
    if (Read.Result == Answer::Outcome::Invalid)
      return make_error<InvalidIR>(Name.str(),
                                   StringRef(Read.Message).rtrim().str());
    if (Read.Result == Answer::Outcome::Unparsed)
      return Reader.Library.empty() ? createStringError(Twine(Read.Message))
                                    : foreignParseError(Read.Message, Reader);
    Into.Units.push_back({.Name = Name.str(),
                          .Text = std::move(Read.Text),
                          .Dialect = Reader.Major,
                          .IsNative = IsNative});
    return Error::success();
  }

  /// LLVM's own message, "NAME:LINE:COLUMN: error: ...", in the form of ours.
  Error foreignParseError(StringRef Message, const Llvm &Reader) const {
    StringRef Rest = Message;
    unsigned Line = 0, Column = 0;
    if (!Rest.consume_front(Name) || !Rest.consume_front(":") ||
        Rest.consumeInteger(10, Line) || !Rest.consume_front(":") ||
        Rest.consumeInteger(10, Column) || !Rest.consume_front(": error: "))
      return createStringError(Twine(Message.rtrim()));
    return ir::parseError(
        {Text, Name}, Line, Column,
        formatv("{0} (LLVM {1})", Rest.split('\n').first, Reader.Major).str());
  }

  Error keepAsWritten(unsigned Dialect, const std::string &Writer) {
    Expected<std::string> Tidy = takeAsWritten(Text, Name);
    if (!Tidy && Dialect < OwnMajor) {
      // It is not laid out as a compiler's, so it is left to our parser.
      consumeError(Tidy.takeError());
      Expected<Answer> Read = readWith(Llvm());
      if (!Read)
        return Read.takeError();
      Into.Notes.emplace(formatv(
          "not verified by the LLVM that wrote it: text from {0} was read "
          "by LLVM {1}, which may hide differences; name its library "
          "with --llvm",
          Writer, OwnMajor));
      return keep(std::move(*Read), Llvm(), /*IsNative=*/false);
    }
    if (!Tidy)
      return Tidy.takeError();
    Into.Units.push_back({.Name = Name.str(),
                          .Text = std::move(*Tidy),
                          .Dialect = Dialect,
                          .IsNative = true});
    Into.Notes.emplace(
        formatv("not verified: text from {0} is compared as written, because "
                "its library is not known; name it with --llvm",
                Writer));
    return Error::success();
  }

  std::string Text;
  StringRef Name;
  const Origin &From;
  Reading &Into;
  Spelling Spelled;
};

} // namespace

Error readText(std::string Text, StringRef Name, const Origin &From,
               Reading &Into) {
  if (Error Unusable = ir::checkIsText({Text, Name}))
    return Unusable;
  Text.erase(0, Text.size() - withoutByteOrderMark(Text).size());
  // A ThinLTO summary is noise, and not every parser can skip one.
  if (size_t At = StringRef(Text).find("\n^0 = module: ");
      At != StringRef::npos &&
      all_of(split(StringRef(Text).substr(At), '\n'), [](StringRef Line) {
        return Line.starts_with("^") || !hasCode(Line);
      }))
    Text.resize(At + 1);
  return TextReader(std::move(Text), Name, From, Into).read();
}

} // namespace irgate::reading
