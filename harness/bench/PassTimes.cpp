#include "irgate/harness/bench/PassTimes.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::bench {

/// The text of the last node that llvm.ident lists.
static StringRef lastIdent(StringRef IR) {
  StringRef List = IR.split("\n!llvm.ident = !{").second.split('}').first;
  StringRef Last = List.substr(List.rfind('!'));
  if (Last.empty())
    return "";
  return IR.split(("\n" + Last + " = !{!\"").str()).second.split('"').first;
}

std::string compilerName(StringRef IR, StringRef Input, const Path &Program,
                         const reading::Llvms &Loaded) {
  if (StringRef Ident = lastIdent(IR); !Ident.empty() && !Input.contains(Ident))
    return Ident.str();
  std::string Name = Program.filename();
  return Loaded.empty()
             ? Name
             : formatv("{0} with LLVM {1}", Name, Loaded[0].Major).str();
}

bool askForPassTimes(StringRef Compiler, Arguments &Command,
                     Arguments &Environment) {
  if (Compiler.contains("clang version")) {
    Command.push_back("-ftime-report");
  } else if (Compiler.starts_with("rustc version")) {
    Command.push_back("-Ztime-llvm-passes");
    Environment.push_back("RUSTC_BOOTSTRAP=1");
  } else if (Compiler.starts_with("ldc version") ||
             is_contained({"opt", "llc"}, Compiler.take_while(isAlpha))) {
    Command.push_back("--time-passes");
  } else {
    return false;
  }
  return true;
}

/// A table of LLVM's timers has a title between two rules, a line of headings,
/// and rows such as
///
///   0.0001 (  4.9%)   0.0008 ( 18.8%)   0.0009 ( 16.9%)   0.0009 ( 17.5%)  GVN
///
/// The last time is the clock's, and the one before it the CPU's. A column
/// whose total is zero is left out.
static void addTimers(StringRef Printed, PassTimes &Into) {
  bool InTable = false, HasCpu = false;
  for (StringRef Line : split(Printed, '\n')) {
    Line = Line.trim();
    if (Line.contains("execution timing report"))
      InTable = true;
    if (Line.ends_with("--- Name ---"))
      HasCpu = Line.contains("User+System");
    SmallVector<double, 4> Seconds;
    for (double Each = 0; InTable && Line.contains("%)") &&
                          to_float(Line.split('(').first.trim(), Each);
         Line = Line.split("%)").second.trim())
      Seconds.push_back(Each);
    if (Seconds.size() <= size_t(HasCpu))
      continue;
    // Where the processor counts them, the instructions come before the name.
    StringRef Name = Line.ltrim("0123456789 ").split(" #").first;
    if (Name == "Total")
      InTable = false;
    else
      Into[Name.str()] += Seconds[Seconds.size() - 1 - HasCpu] * 1e9;
  }
}

PassTimes readPassTimes(const ProcessResult &Run) {
  PassTimes Found;
  addTimers(Run.Err, Found);
  addTimers(Run.Out, Found);
  if (Found.empty())
    return Found;
  double Rest = Run.CpuSeconds * 1e9;
  for (double Time : make_second_range(Found))
    Rest -= Time;
  Found[OutsidePasses.str()] = std::max(Rest, 0.0);
  std::erase_if(Found, [](const auto &Each) { return Each.second <= 0; });
  return Found;
}

} // namespace irgate::bench
