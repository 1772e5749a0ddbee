#include "irgate/testing/Modules.h"
#include "irgate/core/target/Target.h"
#include "irgate/harness/ir/Load.h"

using namespace llvm;

namespace irgate::test {

std::unique_ptr<Module> ModuleTest::parse(StringRef Text, StringRef Triple) {
  std::string Whole;
  if (!Triple.empty()) {
    core::Target For = must(core::findTarget(Triple));
    Whole = "target triple = \"" + For.Triple.str() +
            "\"\ntarget datalayout = \"" +
            For.Layout.getStringRepresentation() + "\"\n";
  }
  Whole += Text;
  return must(ir::parse({Whole, "in.ll"}, Context));
}

std::string ModuleTest::textOf(const Module &M) {
  must(ir::verify(M));
  std::string Text;
  raw_string_ostream Out(Text);
  M.print(Out, nullptr);
  return Text;
}

std::string ModuleTest::clangIR(StringRef Source, StringRef Triple,
                                const Arguments &Flags) {
  Box.write("source.cpp", Source);
  Arguments Command = splitCommand(
      "clang++ source.cpp -std=c++14 -w -fexceptions -fcxx-exceptions -S "
      "-emit-llvm -O1 -Xclang -disable-llvm-passes -o -");
  Command.push_back("--target=" + Triple.str());
  append_range(Command, Flags);
  return Box.mustRun(Command);
}

const StringRef MixedSource = R"(
  struct Guard { ~Guard(); };
  void mayThrow(int);
  void say(const char *);
  extern int Outside;
  thread_local int Depth = 3;
  template <typename T> T sum(const T *Items, int Count) {
    T Total = 0;
    for (int I = 0; I < Count; ++I)
      Total += Items[I];
    return Total;
  }
  int guarded(int X) {
    Guard G;
    try {
      mayThrow(X);
      mayThrow(Depth);
    } catch (int Code) {
      return Code + Depth;
    } catch (double) {
      say("a double");
    }
    return Outside;
  }
  void allowed() throw(int, char) { mayThrow(1); }
  double totals(const int *A, const double *B, int N) { return sum(A, N) + sum(B, N); }
  int jump(int I) {
    static void *Labels[] = {&&One, &&Two};
    goto *Labels[I];
  One:
    return 1;
  Two:
    return 2;
  }
)";

} // namespace irgate::test
