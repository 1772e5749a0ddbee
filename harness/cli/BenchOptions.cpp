#include "irgate/harness/cli/BenchOptions.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/support/Warning.h"

using namespace llvm;
using irgate::bench::Counter;

namespace irgate::cli {

void BenchOptions::declare(Options &O) {
  O.add("--config", Asked.Config,
        "The configuration (default: irgate.toml, if there is one)")
      .value("FILE");
  O.add("--filter", Asked.Filters,
        "Only the benchmarks with these names, or under them; each filter may "
        "be repeated")
      .value("GLOB");
  O.add("--target", Asked.Targets, "Only these targets").value("GLOB");
  O.add("--style", Asked.Styles, "Only this registry style")
      .choices(core::StyleNames);
  O.add("--suite", Asked.Suites, "Only cells of this suite").value("NAME");
  O.add("--case", Asked.Cases, "Only cells of these cases").value("GLOB");
  O.add("--variant", Asked.Variants, "Only cells of this variant")
      .value("NAME");
  O.add("--sample", Asked.Sample,
        formatv("Measure up to this many cells (default: {0})",
                bench::DefaultSample)
            .str());
  O.add("--counter", CounterName,
        "What counts instructions (default: the first that works)")
      .choices(bench::CounterNames);
}

Expected<suite::Config> BenchOptions::project() const {
  constexpr const char *Default = "irgate.toml";
  if (std::error_code Ignored;
      Asked.Config.empty() && !std::filesystem::exists(Default, Ignored))
    return suite::parseConfig("", Default);
  return loadProject(Asked.Config.empty() ? Default : Asked.Config);
}

Expected<Counter> BenchOptions::counter() const {
  if (!CounterName.empty()) {
    auto Named =
        Counter(find(bench::CounterNames, CounterName) - bench::CounterNames);
    if (Error Missing = checkCounter(Named))
      return Missing;
    return Named;
  }
  Counter Best = bench::bestCounter();
  if (Best != Counter::None)
    return Best;
  constexpr StringRef Message =
      "instructions cannot be counted: there is no hardware counter here; "
      "install valgrind, or pass --counter none";
  if (Error Fatal = warnOrFailInCI(Message))
    return Fatal;
  return Best;
}

void tellProgress(const Twine &Doing) { errs() << Doing.str() + "\n"; }

} // namespace irgate::cli
