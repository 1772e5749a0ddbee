// Compares the core with LDC. A twin is the D source that says what a case
// says; both compilers' IR is then reduced to the same words.
#include "irgate/core/emit/Mangle.h"
#include "irgate/testing/Emitting.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/FormatVariadic.h>

#include <set>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;

namespace {

/// The corpus's cases about records as one program, each in its own package.
Program recordCases() {
  Program All;
  for (StringRef Case : split(
           "class-list empty-module every-field gate-shared gate-thread-local "
           "import-chain import-cycle-harmless import-cycle-of-ctors "
           "import-diamond import-external import-without-ordering "
           "no-module-info-in-one repeated-name-components several-ctors "
           "shared-ctor shared-dtor thread-ctor thread-dtor unicode-names "
           "unit-tests",
           ' ')) {
    std::string Package = join(split(Case, '-'), "_") + ".";
    for (ModuleDecl &M : corpusProgram(Case).Modules) {
      M.Name.insert(0, Package);
      for (Import &I : M.Imports)
        I.Module.insert(0, Package);
      for (FunctionDecl &F : M.Functions)
        for (Import &I : F.Imports)
          I.Module.insert(0, Package);
      All.Modules.push_back(std::move(M));
    }
  }
  return All;
}

/// D's constructors have no names, but LDC puts their lines into their symbols.
/// So each function gets a line of its own: its position in \p Symbols.
std::string twinOf(const ModuleDecl &M, std::vector<std::string> &Symbols) {
  // In the order of Role, and of ClassKind.
  static constexpr StringRef Heads[] = {
      "void plain()",         "static this()",         "static ~this()",
      "shared static this()", "shared static ~this()", "unittest"};
  static constexpr const char *Classes[] = {
      "class {0} {{}",
      "abstract class {0} {{}",
      "extern(C++) class {0} {{}",
      "interface {0} {{}",
      "struct In{0} {{ static class {0} {{} }",
      "void in{0}() {{ class {0} {{} }",
      "class {0}(T) {{} alias {0}OfInt = {0}!int;",
      "class {0};"};
  auto Imports = [](ArrayRef<Import> List) {
    std::string Text;
    for (const Import &I : List)
      Text += "import " + I.Module + ";";
    return Text;
  };

  std::string Text = "module " + M.Name + ";" + Imports(M.Imports);
  if (!M.ModuleInfo)
    Text += "pragma(LDC_no_moduleinfo);";
  for (const ClassDecl &C : M.Classes)
    Text += formatv(Classes[size_t(C.Kind)], C.Name);
  for (const FunctionDecl &F : M.Functions) {
    Symbols.push_back(mangleFunction(M.Name, F, 64));
    std::string Code =
        formatv("{0} {{ {1} }", Heads[size_t(F.Does)], Imports(F.Imports));
    if (F.Template)
      Code = formatv("template {0}() {{ {1} } alias {0}Instance = {0}!();",
                     F.Name, Code);
    Text += formatv("\n#line {0}\n{1}", Symbols.size(), Code);
  }
  return Text;
}

/// A line for each symbol that the runtime can reach from the registry.
class Summary {
public:
  Summary(const Module &M, ArrayRef<std::string> Symbols) : Symbols(Symbols) {
    for (const GlobalVariable &V : M.globals())
      if (V.hasAppendingLinkage())
        for (const Use &Entry : V.getInitializer()->operands())
          Lines.insert(V.getName().str() + " has " + spell(*Entry));
    while (!Work.empty())
      Lines.insert(describe(*Work.pop_back_val()));
  }
  std::string text() const { return join(Lines, "\n"); }

private:
  static bool isGenerated(StringRef Name) {
    return Name.ends_with("Z") || Name.starts_with("ldc.");
  }

  std::string nameOf(const GlobalValue &Global) const {
    StringRef Name = Global.getName();
    if (Name.contains("__gate"))
      for (const User *U : Global.users())
        if (const Function *In = cast<Instruction>(U)->getFunction();
            !isGenerated(In->getName()))
          return "the gate of " + nameOf(*In);
    size_t Line = 0;
    if (Name.rsplit("_L").second.consumeInteger(10, Line))
      return Name.str();
    // What the target puts before the mangled name stays.
    return Name.take_front(Name.find("_D")).str() + Symbols[Line - 1];
  }

  std::string spell(const Value &Cast) {
    const Value *V = &Cast;
    if (isa<BitCastInst, IntrinsicInst>(V))
      V = cast<User>(V)->getOperand(0);
    if (auto *Global = dyn_cast<GlobalObject>(V)) {
      if (Seen.insert(Global).second)
        Work.push_back(Global);
      return nameOf(*Global);
    }
    std::string Text;
    raw_string_ostream Out(Text);
    if (auto *I = dyn_cast<Instruction>(V))
      Out << I->getOpcodeName();
    if (auto *Call = dyn_cast<CallInst>(V))
      Out << " convention " << Call->getCallingConv();
    if (auto *Slot = dyn_cast<AllocaInst>(V))
      Out << " " << *Slot->getAllocatedType();
    if (auto *Struct = dyn_cast<ConstantStruct>(V))
      Out << (Struct->getType()->isPacked() ? "packed" : "");
    if (isa<ConstantData>(V)) {
      Out << *V;
      return Text;
    }
    for (const Use &Operand : cast<User>(V)->operands())
      Out << "(" << spell(*Operand) << ")";
    return Text;
  }

  std::string describe(const GlobalObject &Global) {
    StringRef Name = Global.getName();
    if (Name.ends_with("7__ClassZ"))
      return Name.str();
    std::string Text =
        formatv("{0}: linkage {1}, visibility {2}, section '{3}'",
                nameOf(Global), int(Global.getLinkage()),
                int(Global.getVisibility()), Global.getSection());
    if (isGenerated(Name))
      Text += formatv(", dll {0}", int(Global.getDLLStorageClass()));
    if (isGenerated(Name) || !Global.hasExternalLinkage())
      Text += formatv(", comdat {0}", Global.hasComdat());
    if (auto *V = dyn_cast<GlobalVariable>(&Global))
      return formatv("{0}, constant {1}, thread-local {2}, align {3} = {4}",
                     Text, V->isConstant(), V->isThreadLocal(),
                     V->getAlign().valueOrOne().value(),
                     V->hasInitializer() ? spell(*V->getInitializer()) : "?");
    const auto &F = cast<Function>(Global);
    Text += ", convention " + utostr(F.getCallingConv());
    if (isGenerated(Name))
      for (const Instruction &I : instructions(F))
        if (I.isTerminator() || I.mayWriteToMemory())
          Text += "\n    " + spell(I);
    return Text;
  }

  ArrayRef<std::string> Symbols;
  std::set<std::string> Lines;
  SmallPtrSet<const GlobalObject *, 32> Seen;
  SmallVector<const GlobalObject *> Work;
};

class Twins : public EmitTest {
protected:
  /// Returns the summary that both have.
  std::string expectAgreement(const std::string &Compiler, const Program &P,
                              StringRef Triple, Policy Choice,
                              const Arguments &Flags = {}) {
    Arguments Command = {Compiler,
                         "-output-bc",
                         "-singleobj",
                         "-of=twin.bc",
                         "-unittest",
                         "-dllimport=none",
                         "-mtriple=" + Triple.str()};
    append_range(Command, Flags);
    std::vector<std::string> Symbols;
    for (const ModuleDecl &M : P.Modules) {
      Box.write(sourceFile(M), twinOf(M, Symbols));
      if (!M.External)
        Command.push_back(sourceFile(M));
    }
    Box.mustRun(Command);
    Style S = chooseStyle(must(findTarget(Triple)), Choice);
    std::string Ours = Summary(*emit(P, Triple, S), Symbols).text();
    EXPECT_EQ(Ours, Summary(*parse(Box.read("twin.bc")), Symbols).text())
        << Triple.str();
    return Ours;
  }

  void leaveOut(StringRef Name) {
    erase_if(Cases.Modules, [&](auto &M) { return M.Name == Name; });
  }

  Program Cases = recordCases();
};

TEST_F(Twins, HaveTheRecordsAndEntriesOfLdc130) {
  REQUIRE_TOOLS("ldc2");
  auto Compare = [&](StringRef Triple) {
    std::string Both = expectAgreement("ldc2", Cases, Triple, Policy::Modern);
    EXPECT_EQ(StringRef(Both).count("12__ModuleInfoZ: "),
              count_if(Cases.Modules, [](auto &M) { return M.ModuleInfo; }));
  };
  for (StringRef Triple :
       {"x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu",
        "aarch64-unknown-linux-android", "armv7-unknown-linux-gnueabihf",
        "powerpc64-unknown-linux-gnu", "mips-unknown-linux-gnu",
        "x86_64-unknown-freebsd", "arm64-apple-macosx", "i386-apple-macosx",
        "x86_64-pc-windows-msvc", "i686-pc-windows-msvc",
        "x86_64-pc-windows-gnu", "i686-pc-windows-gnu",
        "aarch64-pc-windows-msvc", "x86_64-pc-solaris", "x86_64-unknown-haiku",
        "thumbv7em-none-eabi", "riscv32-unknown-none-elf"})
    Compare(Triple);
  // For WebAssembly LDC has no thread-local variables.
  leaveOut("gate_thread_local.app");
  Compare("wasm32-unknown-unknown");
  // With 16-bit words it cannot compile classes or templates' destructors.
  leaveOut("gate_shared.app");
  for (ModuleDecl &M : Cases.Modules)
    M.Classes.clear();
  Compare("msp430-none-elf");
}

TEST_F(Twins, AgreeUnderEachOption) {
  REQUIRE_TOOLS("ldc2");
  auto Compare = [&](const Program &P, const std::string &Flag) {
    return expectAgreement("ldc2", P, "i686-pc-windows-msvc", Policy::Modern,
                           {Flag});
  };
  EXPECT_THAT(Compare({Cases.Modules, {.Coverage = true}}, "-cov"),
              HasSubstr("_coverageanalysisCtor"));
  EXPECT_THAT(Compare({Cases.Modules, {.Export = true}}, "-fvisibility=public"),
              HasSubstr("dll 2"));
  EXPECT_EQ(Compare(corpusProgram("no-module-info"), "-betterC"), "");
}

TEST_F(Twins, RegisterAsInLdc128) {
  REQUIRE_CONDA_TOOL(Compiler, "ldc", "ldc2");
  // Its gates of shared destructors are thread-local, unlike those of 1.30.
  leaveOut("gate_shared.app");
  for (StringRef Triple :
       {"x86_64-unknown-linux-gnu", "i686-unknown-linux-gnu",
        "aarch64-unknown-linux-musl", "powerpc64-unknown-linux-gnu",
        "x86_64-unknown-freebsd", "x86_64-unknown-netbsd",
        "x86_64-unknown-openbsd", "x86_64-unknown-dragonfly",
        "x86_64-apple-macosx", "i386-apple-macosx", "arm64-apple-ios"})
    EXPECT_THAT(expectAgreement(Compiler, Cases, Triple, Policy::Classic),
                HasSubstr("(_d_dso_registry)"));
}

} // namespace
