#include "irgate/harness/run/Comparer.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/abi/Check.h"
#include "irgate/harness/golden/Index.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/prove/Tasks.h"
#include "irgate/harness/triage/Compare.h"

#include <llvm/Support/Regex.h>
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

diff::Comparison compareSnapshots(const diff::Snapshot &Before,
                                  const diff::Snapshot &After, Detail Wanted,
                                  const abi::Findings &Abi) {
  if (Wanted == Detail::VerdictOnly)
    return {diff::equal(Before, After) && !triage::breaksEqualModules(Abi)};
  diff::Comparison Found = triage::compareAndTriage(Before, After, {}, &Abi);
  if (Wanted == Detail::ChangesAndFunctions)
    Found.Functions = prove::tasksFor(Before, After, Found.Changes);
  return Found;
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

/// Which private names count in assembly, and which sections are one, depends
/// on the target.
static bool dependsOnTarget(const IRText &Text) {
  static const Regex SpelledSection(R"(section "[^",]*,([^",]*,| ))");
  return Text.Body.contains(" asm ") || SpelledSection.match(Text.Body);
}

/// Sets \p Explicit if \p Before is just what LLVM prints, and so leaves no
/// alignment or address space to the data layout, and if no back end was asked.
static Expected<diff::Comparison>
parseAndCompare(const IRText &Before, StringRef Name, const IRText &After,
                const diff::Relaxations &Rules, Detail Wanted, bool &Explicit) {
  LLVMContext OldContext, NewContext;
  auto Old = readValid(Before, Name, OldContext);
  if (!Old)
    return Old.takeError();
  auto New = readValid(After, "the printed module", NewContext);
  if (!New)
    return New.takeError();
  std::string OldText = printModule(**Old), NewText = printModule(**New);
  abi::Findings Abi = abi::check({OldText}, {NewText}, Rules);
  Explicit =
      golden::splitIR(OldText).Body == Before.Body && !Abi.DependsOnTarget;
  std::array<diff::Snapshot, 2> Taken;
  for (auto [Side, M] : zip_equal(Taken, std::array{Old->get(), New->get()}))
    if (Error Failure = diff::takeSnapshot(*M, Rules).moveInto(Side))
      return Failure;
  return compareSnapshots(Taken[0], Taken[1], Wanted, Abi);
}

template <typename T> static StringRef bytesOf(const T &Value) {
  return {reinterpret_cast<const char *>(&Value), sizeof Value};
}

diff::Comparison joinDifferences(diff::Comparison All, diff::Comparison Rest) {
  for (uint32_t Hunk : Rest.HunkOfChange)
    All.HunkOfChange.push_back(All.Hunks.size() + Hunk);
  move(Rest.Changes, std::back_inserter(All.Changes));
  move(Rest.Hunks, std::back_inserter(All.Hunks));
  move(Rest.Functions, std::back_inserter(All.Functions));
  All.Abi += Rest.Abi;
  All.Equal &= Rest.Equal;
  return All;
}

const Verdict &Comparer::compare(const IRText &Expected, StringRef Name,
                                 const IRText &Actual,
                                 const diff::Relaxations &Rules) {
  if (Expected == Actual)
    return Same;
  if (Expected.Head == Actual.Head)
    return compareWhole(Expected, Name, Actual, Rules);
  const Verdict &Head =
      compareWhole({Expected.Head, ""}, Name, {Actual.Head, ""}, Rules);
  if (Expected.Body == Actual.Body)
    return Head;
  // An upgrade of LLVM changes both. Each pair of headers and each pair of
  // bodies comes many times, but seldom the same two together.
  const Verdict &Body =
      compareWhole({Actual.Head, Expected.Body}, Name, Actual, Rules);
  if (!Head.Problem.empty() || !Body.ForAnyTarget)
    return compareWhole(Expected, Name, Actual, Rules);
  return Joined = {false, joinDifferences(Head.Difference, Body.Difference),
                   ""};
}

const Verdict &Comparer::compareWhole(const IRText &Before, StringRef Name,
                                      const IRText &After,
                                      const diff::Relaxations &Rules) {
  // A verdict is kept under as little as it depends on.
  SmallString<256> Key{
      bytesOf(uintptr_t(&Rules)),
      bytesOf(xxh3_128bits(arrayRefFromStringRef(Before.Body))),
      bytesOf(xxh3_128bits(arrayRefFromStringRef(After.Body)))};
  size_t OfBodies = Key.size();
  Key.append({Before.Head.Triple, "\n", Before.Head.Layout, "\n",
              After.Head.Triple, "\n", After.Head.Layout});
  size_t OfModules = Key.size();
  Key.append({"\n", Name});
  bool SameHead = Before.Head == After.Head;
  for (size_t Length : {SameHead ? OfBodies : OfModules, OfModules, Key.size()})
    if (auto Found = Known.find(Key.substr(0, Length)); Found != Known.end())
      return Found->second;

  bool Explicit = false;
  auto Result = parseAndCompare(Before, Name, After, Rules, Wanted, Explicit);
  if (!Result)
    return Known[Key] = {false, {}, toString(Result.takeError())};
  if (Result->Equal && !SameHead)
    return Known[Key] = {
               false,
               {},
               "the triple or the data layout is spelled differently"};
  // What a function does depends on the data layout.
  bool ForAnyTarget = SameHead && Explicit && Result->Functions.empty() &&
                      !dependsOnTarget(Before) && !dependsOnTarget(After);
  return Known[Key.substr(0, ForAnyTarget ? OfBodies : OfModules)] = {
             Result->Equal, std::move(*Result), "", ForAnyTarget};
}

} // namespace irgate::run
