// Watching passes run, under either of LLVM's pass managers.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace llvm {
class Module;
class raw_ostream;
} // namespace llvm

namespace irgate::core {

/// What ran, in order.
struct PassReport {
  /// A line of the nested structure: a manager, a pass or an analysis.
  struct Node {
    unsigned Depth = 0;
    std::string Name;
  };
  /// The instruction count of a function, before and after a pass.
  struct SizeChange {
    std::string Function;
    uint64_t Before = 0, After = 0;
    bool Machine = false; ///< Machine instructions, not those of the IR.
  };
  /// One pass on one module, function, loop or call graph component.
  struct Execution {
    std::string Pass, Unit;
    /// The legacy manager: what the pass declares. The new one has no
    /// declarations, so these are the analyses computed for the pass, and those
    /// of its unit that outlived it.
    std::vector<std::string> Required, Preserved;
    bool PreservesAll = false;
    std::vector<std::string> Freed; ///< Analyses released after it.
    double Seconds = 0;
    std::vector<SizeChange> Sizes; ///< Only of the functions that changed.
  };

  std::vector<std::string> Arguments; ///< The passes, as opt spells them.
  std::vector<Node> Structure;
  std::vector<Execution> Executions;
};

enum class ReportPart { Arguments, Structure, Executions, Times, Sizes };
inline constexpr llvm::StringRef ReportPartNames[] = {
    "arguments", "structure", "executions", "times", "sizes"};

void print(const PassReport &Report, ReportPart Part, llvm::raw_ostream &Out);

/// A pass has just run.
struct PassEvent {
  llvm::StringRef Pass;     ///< As a pipeline spells it: "instcombine".
  llvm::StringRef Function; ///< Empty if it ran on the whole module.
  const llvm::Module &Module;
  bool MayHaveChanged; ///< False if the pass says that it changed nothing.
};

struct PassWatch {
  /// Verifies after each pass; the error names the pass and the function.
  bool VerifyEach = false;
  /// Called after each pass, but not after managers and adaptors. Once it
  /// returns false it is not called again, and every pass that LLVM can skip is
  /// skipped.
  std::function<bool(const PassEvent &)> AfterPass;
  PassReport *Report = nullptr; ///< Added to, if given.
};

} // namespace irgate::core
