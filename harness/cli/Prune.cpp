#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/report/writers/TextLines.h"
#include "irgate/harness/run/Bless.h"

using namespace llvm;

namespace irgate::cli {
namespace {

class Prune : public Command {
  GateOptions Gate;

  void declare(CLI::App &App) override { Gate.declareFilters(App); }

  Expected<Exit> run() override {
    Expected<suite::Config> Project = Gate.project();
    if (!Project)
      return Project.takeError();
    Expected<run::Request> Asked = Gate.request(*Project);
    if (!Asked)
      return Asked.takeError();
    Expected<run::PruneResult> Result = run::prune(*Project, Asked->Filter);
    if (!Result)
      return Result.takeError();
    constexpr size_t LongestPath = 4096;
    for (const std::string &Golden : Result->Removed)
      outs() << "Removed " << report::text::safe(Golden, LongestPath) << "\n";
    for (const std::string &File : Result->Foreign)
      outs() << "Left " << report::text::safe(File, LongestPath)
             << ", which irgate did not write. The gate fails until you move "
                "it out of the store.\n";
    if (Result->Removed.empty() && Result->Foreign.empty())
      outs() << "No golden is unused.\n";
    return Exit::Ok;
  }
};

RegisterCommand<Prune>
    PruneEntry("prune", "Remove the goldens that no cell uses; accept nothing",
               "irgate prune\n"
               "irgate prune --suite clang");

} // namespace
} // namespace irgate::cli
