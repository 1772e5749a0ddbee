// Random pairs of functions, judged by others: by the machine that runs what
// clang compiles, and by LLVM's passes, whose output must never be refuted.
//
// IRGATE_PROOF_PAIRS and IRGATE_PROOF_SEED set how many pairs, and which.
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/tests/prove/Deciding.h"
#include "irgate/harness/tests/prove/RandomFunctions.h"

#include <llvm-c/Transforms/PassBuilder.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/Process.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
using irgate::prove::Mark;

namespace {

struct RandomPair {
  std::string Before, After;
  bool IsMutated = false;
};

class Soundness : public testing::Test {
protected:
  static unsigned setting(const char *Name, unsigned Default) {
    to_integer(sys::Process::GetEnv(Name).value_or(""), Default);
    return Default;
  }

  static std::string edited(const std::string &Text,
                            function_ref<void(Module &)> Edit) {
    ir::OwnedModule Read = must(ir::load(MemoryBufferRef(Text, "a function")));
    Edit(*Read.Module);
    std::string Result;
    raw_string_ostream(Result) << *Read.Module;
    return Result;
  }

  static void runPasses(Module &M, const char *Passes) {
    LLVMPassBuilderOptionsRef Options = LLVMCreatePassBuilderOptions();
    must(unwrap(LLVMRunPasses(wrap(&M), Passes, nullptr, Options)));
    LLVMDisposePassBuilderOptions(Options);
  }

  /// The functions of real.c, each alone as @f.
  std::vector<std::string> realFunctions() {
    Box.mustRun({Clang, "-O1", "-fwrapv", "-fno-strict-aliasing", "-S",
                 "-emit-llvm", sourcePath("harness/tests/prove/real.c"), "-o",
                 Box.path("real.ll")});
    std::vector<std::string> All;
    for (StringRef Name : {"checksum", "insert", "search", "encode"})
      All.push_back(edited(Box.read("real.ll"), [&](Module &M) {
        for (Function &F : make_early_inc_range(M))
          if (!F.isDeclaration() && F.getName() != Name)
            F.eraseFromParent();
        M.getFunction(Name)->setAttributes({});
        M.getFunction(Name)->setName("f");
      }));
    return All;
  }

  RandomPair randomPair(ArrayRef<std::string> Real) {
    static constexpr const char *Passes[] = {
        "instcombine<no-verify-fixpoint>",
        "simplifycfg<sink-common-insts;hoist-common-insts>",
        "gvn,dse",
        "jump-threading,correlated-propagation",
        "reassociate,early-cse,sccp",
        "loop-mssa(licm),loop(indvars)",
        "sroa,scalarizer,instsimplify",
        "default<O1>"};
    RandomPair Made;
    Made.Before = Random() % 10 == 0
                      ? Real[Random() % Real.size()]
                      : edited(randomFunction(Random), [&](Module &M) {
                          if (Random() % 8)
                            runPasses(M, "mem2reg,dce");
                        });
    unsigned Kind = Random() % 3;
    Made.IsMutated = Kind != 0;
    Made.After = edited(Made.Before, [&](Module &M) {
      if (Made.IsMutated)
        mutate(M, Random);
      if (Kind != 1)
        runPasses(M, Passes[Random() % std::size(Passes)]);
    });
    return Made;
  }

  /// The numbers of the pairs that differ when they are compiled and run.
  std::vector<size_t> differing(ArrayRef<RandomPair> Pairs) {
    LLVMContext Context;
    Module All("pairs", Context);
    std::vector<Constant *> Functions;
    for (const RandomPair &Pair : Pairs)
      for (const std::string &Text : {Pair.Before, Pair.After}) {
        std::unique_ptr<Module> One =
            must(ir::parse({Text, "a side"}, Context));
        std::string Name = "f" + utostr(Functions.size());
        One->getFunction("f")->setName(Name);
        One->setDataLayout("");
        One->setTargetTriple({});
        EXPECT_FALSE(Linker::linkModules(All, std::move(One)));
        Functions.push_back(All.getFunction(Name));
      }
    auto Define = [&](StringRef Name, Constant *Value) {
      cast<GlobalVariable>(All.getOrInsertGlobal(Name, Value->getType()))
          ->setInitializer(Value);
    };
    Define("pairs", ConstantArray::get(ArrayType::get(Functions[0]->getType(),
                                                      Functions.size()),
                                       Functions));
    Define("pair_count",
           ConstantInt::get(Type::getInt32Ty(Context), Pairs.size()));
    std::string Text;
    raw_string_ostream(Text) << All;
    Box.mustRun({Clang, "-w", Box.write("pairs.ll", Text),
                 sourcePath("harness/tests/prove/judge.c"), "-o",
                 Box.path("judge")});
    ProcessResult Ran =
        must(runProcess({Box.path("judge")}, {.TimeoutSeconds = 120}));
    EXPECT_TRUE(Ran.ok()) << Ran.ending();
    std::vector<size_t> Numbers;
    for (StringRef Line : split(Ran.Out, '\n'))
      if (!Line.empty())
        Numbers.push_back(std::stoul(Line.str()));
    return Numbers;
  }

  const std::string Clang = findTool("clang").value_or("clang");
  Sandbox Box;
  std::mt19937 Random{setting("IRGATE_PROOF_SEED", 1)};
};

} // namespace

TEST_F(Soundness, NoRandomPairGetsAWrongMark) {
  REQUIRE_TOOLS("clang", "lli");
  constexpr size_t MostReplayed = 20;
  std::vector<std::string> Real = realFunctions();
  // The first pair shows that the judge can tell two functions apart.
  std::vector<RandomPair> Proved{{Real[0], Real[1]}};
  std::array<size_t, std::size(prove::MarkNames)> Counts{};
  size_t Wanted = setting("IRGATE_PROOF_PAIRS", 200), Replayed = 0;
  for (size_t Done = 0; Done < Wanted;) {
    RandomPair Pair = randomPair(Real);
    std::optional<prove::Verdict> Found = decideOn(Pair.Before, Pair.After);
    if (!Found)
      continue;
    ++Done;
    ++Counts[size_t(Found->Is)];
    if (isProved(Found->Is))
      Proved.push_back(Pair);
    if (Found->Is != Mark::Refuted)
      continue;
    std::string Story = Pair.Before + Pair.After + join(Found->Evidence, "\n");
    EXPECT_TRUE(Pair.IsMutated) << "the output of a pass is refuted:\n"
                                << Story;
    // What is undefined or poison need not show when it is run.
    if (!StringRef(Found->Reason).contains("undefined") &&
        !StringRef(Found->Evidence.back()).contains("poison") &&
        Replayed < std::max(MostReplayed, Done / 40)) {
      ++Replayed;
      EXPECT_TRUE(programsDiffer(*Found)) << Story;
    }
  }

  std::vector<size_t> Differing = differing(Proved);
  EXPECT_THAT(Differing, testing::ElementsAre(0));
  for (size_t Number : Differing)
    EXPECT_EQ(Number, 0U) << "proved, but they differ:\n"
                          << Proved[Number].Before << Proved[Number].After;
  EXPECT_GT(Proved.size(), Wanted / 4);
  EXPECT_GT(Counts[size_t(Mark::Refuted)], Wanted / 10);
  for (auto [Name, Count] : zip_equal(prove::MarkNames, Counts))
    outs() << Count << " " << Name << "\n";
  outs() << Replayed << " refutations were run\n";
}
