#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/explain/Explanation.h"
#include "irgate/harness/diff/graph/Assembly.h"
#include "irgate/harness/diff/graph/Prepare.h"
#include "irgate/harness/diff/graph/Print.h"
#include "irgate/harness/diff/graph/Reader.h"
#include "irgate/harness/diff/graph/Relax.h"
#include "irgate/harness/diff/verdict/Canonical.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeWriter.h>

using namespace llvm;

namespace irgate::diff {

Expected<Snapshot> snapshotOfText(std::string Printed, StringRef Name,
                                  const Relaxations &Rules) {
  Expected<Rewriter> Rewrites = Rewriter::create(Rules);
  if (!Rewrites)
    return Rewrites.takeError();
  auto G = std::make_shared<Graph>();
  G->Printed = Rewrites->text(relax(std::move(Printed), Rules));
  if (!Reader(*G, *Rewrites, privatesFoundByName(G->Printed)).read())
    return createStringError(Name + ": the text uses a type or a value that it "
                                    "does not define");
  canonicalize(*G);
  findShapes(*G);
  return G;
}

static Expected<Snapshot> snapshotOfPrepared(const Module &M,
                                             const Relaxations &Rules) {
  return snapshotOfText(print(M), M.getModuleIdentifier(), Rules);
}

Expected<Snapshot> takeSnapshot(Module &M, const Relaxations &Rules) {
  if (needsPreparing(M, Rules))
    prepare(M, Rules);
  return snapshotOfPrepared(M, Rules);
}

static Expected<Snapshot> takeSnapshot(const Module &M,
                                       const Relaxations &Rules) {
  if (!needsPreparing(M, Rules))
    return snapshotOfPrepared(M, Rules);
  // LLVM-VERSION: CloneModule drops the attachments of ifuncs, and crashes on
  // the address of a block in another function.
  std::string Bitcode;
  raw_string_ostream Out(Bitcode);
  WriteBitcodeToFile(M, Out);
  LLVMContext Context;
  auto Copy = ir::parse({Bitcode, M.getModuleIdentifier()}, Context);
  if (!Copy)
    return Copy.takeError();
  return takeSnapshot(**Copy, Rules);
}

Comparison compare(const Snapshot &Before, const Snapshot &After,
                   const Focus &On) {
  if (sameGraph(*Before, *After))
    return {};
  return Explanation(*Before, *After, On).comparison();
}

bool equal(const Snapshot &Before, const Snapshot &After, const Focus &On) {
  return On.Selects ? compare(Before, After, On).Equal
                    : sameGraph(*Before, *After);
}

std::vector<std::string> symbolsOf(const Snapshot &Module) {
  std::vector<std::string> Names;
  for (const Node &N : Module->Nodes)
    if (N.isSymbol())
      Names.push_back(plainName(N.Name));
  return Names;
}

template <typename AnyModule>
static Expected<Comparison> compareModules(AnyModule &Before, AnyModule &After,
                                           const Relaxations &Rules) {
  Both<Snapshot> Taken;
  for (Side S : Sides)
    if (Error E =
            takeSnapshot(S == Old ? Before : After, Rules).moveInto(Taken[S]))
      return E;
  return compare(Taken[Old], Taken[New]);
}

Expected<Comparison> compare(const Module &Before, const Module &After,
                             const Relaxations &Rules) {
  return compareModules(Before, After, Rules);
}

Expected<Comparison> compareInPlace(Module &Before, Module &After,
                                    const Relaxations &Rules) {
  return compareModules(Before, After, Rules);
}

} // namespace irgate::diff
