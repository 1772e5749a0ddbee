#include "irgate/harness/cli/BenchOptions.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/cli/GateOptions.h"
#include "irgate/harness/support/Warning.h"

using namespace llvm;
using irgate::bench::Counter;

namespace irgate::cli {

void BenchOptions::declare(CLI::App &App) {
  App.add_option("--config", Asked.Config,
                 "The configuration (default: irgate.toml, if there is one)")
      ->type_name("FILE");
  addList(
      App, "--filter", Asked.Filters,
      "Only the benchmarks with these names, or under them; each filter may "
      "be repeated")
      ->type_name("GLOB");
  addList(App, "--target", Asked.Targets, "Only these targets")
      ->type_name("GLOB");
  allowOnly(core::StyleNames,
            addList(App, "--style", Asked.Styles, "Only this registry style"));
  addList(App, "--suite", Asked.Suites, "Only cells of this suite")
      ->type_name("NAME");
  addList(App, "--case", Asked.Cases, "Only cells of these cases")
      ->type_name("GLOB");
  addList(App, "--variant", Asked.Variants, "Only cells of this variant")
      ->type_name("NAME");
  addCount(App, "--sample", Asked.Sample,
           formatv("Measure up to this many cells (default: {0})",
                   bench::DefaultSample)
               .str());
  allowOnly(bench::CounterNames,
            App.add_option(
                "--counter", CounterName,
                "What counts instructions (default: the first that works)"));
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
