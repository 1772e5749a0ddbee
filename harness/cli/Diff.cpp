#include "irgate/harness/diff/Diff.h"
#include "irgate/harness/cli/Command.h"
#include "irgate/harness/ir/Load.h"

using namespace llvm;

namespace irgate::cli {
namespace {

class Diff : public Command {
  std::string Before, After;

  void declare(Options &O) override {
    O.add("A", Before, "The old file").required();
    O.add("B", After, "The new file").required();
  }

  Expected<Exit> run() override {
    Expected<ir::OwnedModule> A = ir::load(Before);
    if (!A)
      return A.takeError();
    Expected<ir::OwnedModule> B = ir::load(After);
    if (!B)
      return B.takeError();
    auto Result = diff::compareInPlace(*A->Module, *B->Module);
    if (!Result)
      return Result.takeError();
    for (const diff::Change &C : Result->Changes)
      outs() << "* " << C.Kind << " " << C.Entity << " " << C.Symbol << ":"
             << C.Block << ":" << C.Instruction << " " << C.Property << "["
             << C.Item << "]" << C.Index << " '" << C.Before << "' -> '"
             << C.After << "' " << C.Role << "\n";
    for (const diff::Hunk &H : Result->Hunks)
      outs() << "@@ " << H.Title << "\n" << H.Text;
    return Result->Equal ? Exit::Ok : Exit::Failed;
  }
};

RegisterCommand<Diff> X("diff", "Compare two IR files",
                        "irgate diff a.ll b.ll");

} // namespace
} // namespace irgate::cli
