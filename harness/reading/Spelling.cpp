#include "irgate/harness/reading/Spelling.h"
#include "irgate/harness/reading/Stored.h"

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::reading {

/// Whether \p Syntax stands in \p Text outside strings and comments.
static bool uses(StringRef Text, StringRef Syntax) {
  for (size_t At = 0; (At = Text.find(Syntax, At)) != StringRef::npos;) {
    StringRef Before = Text.slice(Text.rfind('\n', At) + 1, At);
    if (Before.count('"') % 2 == 0 && !Before.contains(';'))
      return true;
    // Searching a long line once keeps this linear.
    At = Text.find('\n', At);
  }
  return false;
}

static bool hasUnsizedLifetimes(StringRef Text) {
  return uses(Text, "@llvm.lifetime.start.p0(ptr");
}

/// LLVM-VERSION: common syntax, by the major that brought it, newest first.
/// A major that is missing here is still read, if its library is found.
static unsigned oldestThatKnows(StringRef Text) {
  static constexpr std::pair<StringRef, unsigned> Novelties[] = {
      {" f0x", 23},
      {" +inf", 23},
      {" -inf", 23},
      {" +qnan", 23},
      {"target_mem: ", 23},
      {"module asm(", 23},
      {"denormal_fpenv(", 23},
      {"@llvm.lifetime.start.p0(ptr", 22},
      {" captures(", 21},
      {"    #dbg_", 19},
      {" memory(", 16},
      {" ptr ", 15}};
  for (auto [Syntax, Major] : Novelties)
    if (uses(Text, Syntax))
      return Major;
  return 0;
}

/// The nodes that llvm.ident lists. After linking there are several.
static SmallVector<StringRef> identsOf(StringRef Text) {
  SmallVector<StringRef> Idents;
  Text = Text.substr(Text.find("\n!"));
  StringRef List = Text.split("\n!llvm.ident = !{").second.split('}').first;
  SmallDenseSet<StringRef> Seen;
  for (StringRef Name : split(List, ", "))
    if (!Name.empty() && Seen.insert(Name).second)
      Idents.push_back(
          Text.split(("\n" + Name + " = !{").str()).second.split('\n').first);
  return Idents;
}

static bool hasTypedPointers(StringRef Text) {
  return uses(Text, "* %") || uses(Text, "* @") || uses(Text, "*, ") ||
         uses(Text, "*)") || uses(Text, "* null");
}

Spelling spellingOf(StringRef Text) {
  constexpr size_t HeaderBytes = 8192;
  Spelling Found{.Recorded = recordedDialect(Text)};
  Found.IsPrinted = Found.Recorded || Text.starts_with("source_filename = ") ||
                    Text.take_front(HeaderBytes).contains("; ModuleID = ");
  if (Found.Recorded)
    return Found;
  Found.AtLeast = oldestThatKnows(Text);
  constexpr unsigned LastWithTypedPointers = 16;
  if (Found.IsPrinted && Found.AtLeast == 0 && hasTypedPointers(Text))
    Found.AtMost = LastWithTypedPointers;
  for (StringRef Ident : identsOf(Text)) {
    unsigned Major = 0;
    Ident.split("clang version ").second.consumeInteger(10, Major);
    Found.IsFromFork |= Ident.contains("Apple ");
    Found.Named = std::max(Found.Named, Major);
  }
  if (Found.IsFromFork || Found.Named < Found.AtLeast)
    Found.Named = 0;
  return Found;
}

bool hasSizedLifetimes(StringRef Text) {
  for (StringRef Line : split(Text, '\n'))
    if (Line.starts_with("declare void @llvm.lifetime.") && Line.contains(','))
      return true;
  return false;
}

bool spellIntrinsicsDifferently(StringRef A, StringRef B) {
  auto IsOlder = [](StringRef Old, StringRef New) {
    auto Only = [&](StringRef OfOld, StringRef OfNew) {
      return uses(Old, OfOld) && uses(New, OfNew) && !uses(New, OfOld);
    };
    return (hasUnsizedLifetimes(New) && hasSizedLifetimes(Old)) ||
           Only("call void @llvm.dbg.", "    #dbg_") || Only(".p0i8", ".p0");
  };
  return IsOlder(A, B) || IsOlder(B, A);
}

} // namespace irgate::reading
