#include "irgate/harness/run/Comparer.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/golden/Index.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/run/Outcome.h"
#include "irgate/harness/triage/Edits.h"

#include <llvm/Support/xxhash.h>

using namespace llvm;
using irgate::golden::IRText;

namespace irgate::run {

std::string printModule(const Module &M) {
  std::string Text;
  raw_string_ostream Out(Text);
  Out.SetBufferSize(1 << 14);
  M.print(Out, nullptr);
  Out.flush();
  return Text;
}

static Expected<std::unique_ptr<Module>>
readValid(const IRText &Parts, StringRef Name, LLVMContext &Context) {
  std::string Text = golden::joinIR(Parts);
  auto M = ir::parse({Text, Name}, Context);
  if (unsigned Line = M ? 0 : golden::findConflictMarker(Text)) {
    consumeError(M.takeError());
    return makeError("{0}:{1}: the golden has merge conflict markers", Name,
                     Line);
  }
  if (M)
    if (Error Invalid = ir::verify(**M))
      return inContext(Name, std::move(Invalid));
  return M;
}

/// Sets \p Explicit if \p Before is just what LLVM prints, and so leaves no
/// alignment or address space to the data layout.
static Expected<diff::Comparison>
parseAndCompare(const IRText &Before, StringRef Name, const IRText &After,
                const diff::Relaxations &Rules, bool &Explicit) {
  LLVMContext OldContext, NewContext;
  auto Old = readValid(Before, Name, OldContext);
  if (!Old)
    return Old.takeError();
  auto New = readValid(After, "the printed module", NewContext);
  if (!New)
    return New.takeError();
  Explicit = golden::splitIR(printModule(**Old)).Body == Before.Body;
  return diff::compareInPlace(**Old, **New, Rules);
}

template <typename T> static StringRef bytesOf(const T &Value) {
  return {reinterpret_cast<const char *>(&Value), sizeof Value};
}

const Verdict &Comparer::compare(const IRText &Expected, StringRef Name,
                                 const IRText &Actual,
                                 const diff::Relaxations &Rules) {
  IRText Before = Expected, After = Actual;
  if (Before.Body == After.Body) {
    if (Before.Head == After.Head)
      return Same;
    Before.Body = After.Body = "";
  }

  SmallString<256> Key{
      bytesOf(uintptr_t(&Rules)),
      bytesOf(xxh3_128bits(arrayRefFromStringRef(Before.Body))),
      bytesOf(xxh3_128bits(arrayRefFromStringRef(After.Body)))};
  std::string AnyTarget = Key.str().str();
  Key.append({Name, "\n", Before.Head.Triple, "\n", Before.Head.Layout, "\n",
              After.Head.Triple, "\n", After.Head.Layout});
  bool SameHead = Before.Head == After.Head;
  if (auto Found = Known.find(AnyTarget); SameHead && Found != Known.end())
    return Found->second;
  if (auto Found = Known.find(Key); Found != Known.end())
    return Found->second;

  bool Explicit = false;
  auto Result = parseAndCompare(Before, Name, After, Rules, Explicit);
  if (!Result)
    return Known[Key] = {false, "", toString(Result.takeError())};
  triage::nameEdits(Result->Changes);
  if (Result->Equal && !SameHead)
    return Known[Key] = {
               false, "",
               "the triple or the data layout is spelled differently"};
  return Known[SameHead && Explicit ? StringRef(AnyTarget) : Key.str()] = {
             Result->Equal, Result->Equal ? "" : encodeDifference(*Result), ""};
}

} // namespace irgate::run
