#include "irgate/harness/tests/prove/Deciding.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/prove/Tasks.h"

using namespace llvm;

namespace irgate::test {

std::optional<prove::Verdict> decideOn(StringRef Before, StringRef After) {
  auto Taken = [](StringRef Text) {
    std::string Terminated = Text.str();
    return must(diff::takeSnapshot(
        *must(ir::load(MemoryBufferRef(Terminated, "a side"))).Module));
  };
  diff::Snapshot Old = Taken(Before), New = Taken(After);
  for (const diff::ChangedFunction &Each :
       prove::tasksFor(Old, New, diff::compare(Old, New).Changes))
    if (Each.Name == "f")
      return prove::decide(Each.Sides);
  return std::nullopt;
}

bool programsDiffer(const prove::Verdict &Refuted) {
  Sandbox Box;
  auto Run = [&](const std::string &Program) {
    return must(runProcess({findTool("lli").value_or("lli"), "-O0",
                            Box.write("program.ll", Program)}));
  };
  ProcessResult Old = Run(Refuted.Programs[diff::Old]),
                New = Run(Refuted.Programs[diff::New]);
  EXPECT_TRUE(Old.ok()) << Old.Err << Refuted.Programs[diff::Old];
  EXPECT_THAT(New.Err, testing::Not(testing::HasSubstr("error:")));
  return Old.Out != New.Out || !New.ok();
}

} // namespace irgate::test
