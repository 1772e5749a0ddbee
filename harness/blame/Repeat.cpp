#include "irgate/harness/blame/Repeat.h"
#include "irgate/harness/blame/Driver.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/reading/Stored.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::blame {

Expected<suite::Artefact> produceStrictly(const suite::Cell &C,
                                          suite::Workspace &Work,
                                          LLVMContext &Context) {
  const suite::Suite &S = C.suite();
  if (S.Command.empty())
    return S.Source->produce(C, Work, Context);
  Path Scratch = absolute(Work.Scratch / "produce");
  Expected<suite::Invocation> Call =
      S.Source->invocationOf(Work.Project, S.Command, C, Scratch / "output.ll");
  if (!Call)
    return Call.takeError();
  // opt keeps them in bitcode by itself. rustc and LDC have no such option.
  std::optional<Driver::Kind> Is = Driver::kindByName(Call->Command);
  if (Is == Driver::Clang)
    Call->Command =
        withOptions(Call->Command, {"-Xclang", "-emit-llvm-uselists"});
  else if (Is == Driver::Opt &&
           !is_contained(Call->Command, "-preserve-ll-uselistorder"))
    Call->Command = withOptions(Call->Command, {"-preserve-ll-uselistorder"});
  return runInvocation(Work.Project, S, *Call, Scratch);
}

std::string printStrictly(const Module &M) {
  std::string Text;
  raw_string_ostream Out(Text);
  M.print(Out, nullptr, /*ShouldPreserveUseListOrder=*/true);
  return Text;
}

static size_t commonLength(StringRef A, StringRef B) {
  return std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first -
         A.begin();
}

static std::string firstLineThatDiffers(StringRef First, StringRef Later,
                                        unsigned Run) {
  size_t At = commonLength(First, Later);
  StringRef Same = First.take_front(First.take_front(At).rfind('\n') + 1);
  std::string Text = formatv("run {0} first differs from run 1 at line {1}",
                             Run, Same.count('\n') + 1);
  if (size_t Header = Same.rfind("\ndefine ");
      Header != StringRef::npos && !Same.substr(Header).contains("\n}"))
    Text +=
        ", in " + diff::leadingName(Same.substr(Same.find('@', Header))).str();
  // A long line is shown from shortly before the difference.
  constexpr size_t Lead = 60, Width = 160;
  size_t From = At - Same.size() > Width - Lead ? At - Lead : Same.size();
  for (auto [Sign, Side] : {std::pair("\n-", First), {"\n+", Later}}) {
    Text += Sign;
    Text += From > Same.size() ? "..." : "";
    Text += From == Side.size()
                ? "(the end of the file)"
                : Side.substr(From).split('\n').first.take_front(Width);
  }
  return Text;
}

std::string firstDifference(StringRef First, StringRef Later, unsigned Run,
                            const reading::Origin &From) {
  // Triage groups failures by their first line.
  std::string Lead = "the compiler is not deterministic\n";
  if (!reading::isContainer(First) && !reading::isContainer(Later))
    return Lead + firstLineThatDiffers(First, Later, Run);
  auto TextOf = [&](StringRef Bytes) {
    auto Read = expectedToOptional(reading::read(Bytes, "output", From));
    return Read ? reading::storedText(Read->Units) : "";
  };
  if (std::string A = TextOf(First), B = TextOf(Later); A != B)
    return Lead + firstLineThatDiffers(A, B, Run);
  return Lead + formatv("run {0} first differs from run 1 at byte {1}, in "
                        "something that the text of its IR does not show",
                        Run, commonLength(First, Later))
                    .str();
}

} // namespace irgate::blame
