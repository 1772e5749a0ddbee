#include "irgate/harness/reading/Masks.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>

using namespace llvm;

namespace irgate::reading {

/// LLVM-VERSION: how the keys begin that AutoUpgrade.cpp looks for.
static constexpr StringRef RewrittenFlags[] = {"PIC Level",
                                               "PIE Level",
                                               "Objective-C ",
                                               "amdgpu_code_object_version",
                                               "branch-protection-pauth-lr",
                                               "branch-target-enforcement",
                                               "guarded-control-stack",
                                               "sign-return-address"};

static constexpr char HighBit = '\x80';
static constexpr StringRef MmxMask = "<64 x i1>";

void Masks::maskFlags(std::string &Bytes) {
  // Bitcode keeps the strings of metadata as plain bytes, and no attribute's.
  auto *Begin = reinterpret_cast<const unsigned char *>(Bytes.data());
  bool IsText = !isBitcode(Begin, Begin + Bytes.size());
  size_t Start = IsText ? std::min(Bytes.find("!\""), Bytes.size()) : 0;
  for (StringRef Key : RewrittenFlags) {
    std::string Sought = (IsText ? "!\"" : "") + Key.str();
    for (size_t At = Start;
         (At = StringRef(Bytes).find(Sought, At)) != StringRef::npos;) {
      Bytes[At + Sought.size() - Key.size()] |= HighBit;
      if (!is_contained(Keys, Key))
        Keys.push_back(Key);
    }
  }
}

/// Calls \p Visit with the place of each \p Sought outside strings and
/// comments. A string right after '@' is a name, and counts as outside.
static void forEachInCode(StringRef Text, StringRef Sought,
                          function_ref<void(size_t)> Visit) {
  size_t Scanned = 0;
  bool InString = false, InComment = false;
  for (size_t At = 0; (At = Text.find(Sought, At)) != StringRef::npos; ++At) {
    if (size_t Break = Text.slice(Scanned, At).rfind('\n');
        Break != StringRef::npos) {
      Scanned += Break;
      InString = InComment = false;
    }
    for (; Scanned < At; ++Scanned) {
      InString ^= Text[Scanned] == '"';
      InComment |= !InString && Text[Scanned] == ';';
    }
    if (!InString && !InComment)
      Visit(At);
  }
}

/// Calls \p Visit with each name that begins with "llvm.", and with the place
/// of that dot.
static void forEachReserved(StringRef Text,
                            function_ref<void(StringRef, size_t)> Visit) {
  for (StringRef Sought : {"@llvm.", "@\"llvm."})
    forEachInCode(Text, Sought, [&](size_t At) {
      Visit(diff::leadingName(Text.substr(At)), At + Sought.size() - 1);
    });
}

/// A character that may stand in a name, and that no name has after "llvm".
static char unusedDot(StringRef Bytes) {
  for (char Dot : StringRef("-$_0123456789"))
    if (!Bytes.contains(std::string("llvm") + Dot))
      return Dot;
  return 0;
}

void Masks::maskIntrinsics(std::string &Text, bool Trusting) {
  StringSet<> Declared;
  std::vector<std::pair<StringRef, size_t>> Uses;
  forEachReserved(Text, [&](StringRef Name, size_t At) {
    Uses.emplace_back(Name, At);
    constexpr size_t LongestStart = 1000;
    StringRef Before = StringRef(Text).take_front(At).take_back(LongestStart);
    if (!Before.substr(Before.rfind('\n') + 1).ltrim().starts_with("declare"))
      return;
    StringRef Rest = StringRef(Text).slice(At, Text.find('\n', At));
    bool IsBare = Rest.split(';').first.rtrim().ends_with(")");
    bool HasSize = Name.starts_with("@llvm.lifetime.") && Rest.contains(',');
    if (!Trusting || !IsBare || HasSize)
      Declared.insert(Name);
  });
  Dot = Declared.empty() ? 0 : unusedDot(Text);
  if (Dot)
    for (auto [Name, At] : Uses)
      if (Declared.contains(Name))
        Text[At] = Dot;
}

void Masks::maskIntrinsics(std::string &Bitcode, const BitcodeFacts &Facts) {
  Dot = Facts.Intrinsics.empty() ? 0 : unusedDot(Bitcode);
  if (Dot)
    for (size_t At : Facts.Intrinsics)
      Bitcode[At + strlen("llvm")] = Dot;
}

void Masks::maskStrictFp(std::string &Bitcode, const BitcodeFacts &Facts) {
  // Either code takes two groups of six bits, each with five of its own.
  constexpr unsigned Differing = unsigned(bitc::ATTR_KIND_STRICT_FP) ^
                                 unsigned(bitc::ATTR_KIND_SWIFT_ASYNC);
  for (uint64_t Start : Facts.StrictFp)
    for (unsigned Bit : seq(10U))
      if (uint64_t At = Start + Bit + Bit / 5; Differing >> Bit & 1)
        Bitcode[At / 8] ^= char(1 << At % 8);
  StrictFp = !Facts.StrictFp.empty();
}

static std::string replaceWord(StringRef Text, StringRef From, StringRef To) {
  auto InName = [&](size_t At) {
    return At < Text.size() &&
           (isAlnum(Text[At]) || StringRef("%@$!._-:").contains(Text[At]));
  };
  std::string Result;
  size_t Copied = 0;
  forEachInCode(Text, From, [&](size_t At) {
    if (InName(At - 1) || InName(At + From.size()))
      return;
    (Result += Text.slice(Copied, At)) += To;
    Copied = At + From.size();
  });
  return Result += Text.substr(Copied);
}

void Masks::maskMmx(std::string &Text) {
  Mmx =
      StringRef(Text).contains("x86_mmx") && !StringRef(Text).contains(MmxMask);
  if (Mmx)
    Text = replaceWord(Text, "x86_mmx", MmxMask);
}

std::string Masks::unmask(std::string Printed) const {
  for (StringRef Key : Keys) {
    std::string Masked =
        diff::escaped(char(Key[0] | HighBit) + Key.substr(1).str());
    for (size_t At = 0;
         (At = StringRef(Printed).find(Masked, At)) != StringRef::npos;)
      Printed.replace(At, Masked.size(), Key);
  }
  if (StrictFp)
    Printed = diff::editLines(Printed, [](StringRef Line) {
      if (Line.starts_with("; Function Attrs:"))
        return join(split(Line, "swiftasync"), "strictfp");
      return Line.starts_with("attributes #")
                 ? replaceWord(Line, "swiftasync", "strictfp")
                 : Line.str();
    });
  return Mmx ? replaceWord(Printed, MmxMask, "x86_mmx") : Printed;
}

} // namespace irgate::reading
