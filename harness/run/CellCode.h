// The machine code of one cell: getting it for both sides, and comparing it.
#pragma once

#include "irgate/harness/golden/Store.h"
#include "irgate/harness/run/Outcome.h"
#include "irgate/harness/suite/Producer.h"

namespace irgate::run {

class CellCode {
public:
  using Modules = std::vector<std::unique_ptr<llvm::Module>>;
  /// It is called only if there is no compiler to ask for an object, which is
  /// so for the core and for files.
  using ModuleSource = llvm::function_ref<llvm::Expected<Modules>()>;

  CellCode(const suite::Cell &C, suite::Workspace &Work) : C(C), Work(Work) {}

  llvm::Error produce(ModuleSource Source);
  /// \p Against is as CheckOptions has it.
  void produceBaseline(const Arguments &Against, ModuleSource Source);
  /// \p Golden is null if the cell has none.
  void useGolden(const golden::GoldenFile *Golden);

  /// Gives \p O the result of the stage Code, its cost and its listing, and
  /// adds to its difference. It then points into this object.
  void compare(Outcome &O);

  /// What the compiler to compare with and the suite's own took for the object.
  std::array<double, 2> cpuSeconds() const { return Seconds; }
  const reading::Notes &notes() const { return Notes; }

private:
  llvm::Expected<std::string> listCompilers(const Arguments &Command,
                                            double &CpuSeconds);
  llvm::Expected<std::string> listBaseline(const Arguments &Against,
                                           ModuleSource Source);
  llvm::Expected<std::string> listCompiled(ModuleSource Source);
  /// Ends the stage as one that cannot pass, although there is no change to
  /// show.
  void differ(Outcome &O, StageResult Result, std::string Why);

  const suite::Cell &C;
  suite::Workspace &Work;
  /// The listings of the cell and of what it is compared with.
  std::string Own, Baseline, BaselineName;
  bool HasGoldens = false;
  /// Why the golden, the other compiler or the cell gives no listing.
  std::string Damage, NoBaseline, NoObject;
  std::array<double, 2> Seconds{};
  reading::Notes Notes;
  // What the outcome points at.
  std::string Reason, Cost, ToBless;
  diff::Comparison Difference;
};

} // namespace irgate::run
