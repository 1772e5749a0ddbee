#include "irgate/harness/project/Build.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

using namespace llvm;
using namespace irgate::suite;
namespace fs = std::filesystem;

namespace irgate::project {

Compiler::Compiler(const Arguments &Words) {
  ArrayRef<std::string> Rest = Words;
  // What their servers read could not be seen, and irgate has its own cache.
  while (Rest.size() > 1 &&
         is_contained({"ccache", "sccache", "distcc", "icecc"},
                      Path(Rest[0]).filename()))
    Rest = Rest.drop_front();
  Program = Rest.take_until([](StringRef Word) {
    return Word.starts_with("-") || Word.starts_with("@");
  });
  Flags = Rest.drop_front(Program.size());
}

Error checkCompiler(const Arguments &Words) {
  if (Compiler(Words).Program.empty() || Words[0].empty())
    return makeError("name a compiler, and then any flags");
  if (mentions(Words, "{input}") || mentions(Words, "{output}"))
    return makeError("a project has its own commands; name only a compiler "
                     "and any flags");
  return Error::success();
}

std::optional<Arguments> splitLikeShell(StringRef Line) {
  Arguments Words;
  char Quote = 0;
  bool InWord = false;
  for (size_t I = 0; I < Line.size(); ++I) {
    char C = Line[I];
    if (!Quote && isSpace(C)) {
      InWord = false;
      continue;
    }
    if (!std::exchange(InWord, true))
      Words.emplace_back();
    if (C == '\\' && I + 1 < Line.size() && Quote != '\'' &&
        (!Quote || StringRef("\"\\$`").contains(Line[I + 1])))
      Words.back() += Line[++I];
    else if (Quote ? C == Quote : C == '"' || C == '\'')
      Quote = Quote ? 0 : C;
    else
      Words.back() += C;
  }
  return Quote ? std::nullopt : std::optional(Words);
}

bool asksForDebugInfo(ArrayRef<std::string> Flags) {
  static const Regex Off("^(-g(gdb)?0|(-C)?debuginfo=(0|none))$"),
      On("^(-g((gdb)?[1-3]?|lldb|sce|dbx|mlt|full|modules|dwarf(-[2-5])?|"
         "line-(tables|directives)-only)|(-C)?debuginfo=.*)$");
  for (StringRef Flag : reverse(Flags))
    if (On.match(Flag) || Off.match(Flag))
      return !Off.match(Flag);
  return false;
}

/// A compiler runs in the folder of the build, and not where it was named.
static Arguments fromAnyFolder(const Config &Project,
                               const Arguments &Command) {
  Compiler Given(Command);
  for (std::string &Word : Given.Program)
    if (std::error_code Ignored; StringRef(Word).contains('/') &&
                                 fs::exists(Project.resolve(Word), Ignored))
      Word = fs::absolute(Project.resolve(Word));
  append_range(Given.Program, Given.Flags);
  return Given.Program;
}

namespace {
class ProjectProducer final : public Producer {
  std::string describe(const Suite &S) const override {
    return quoteCommand(S.Command);
  }

  Error addCells(const Config &Project, const Suite &S, const Selector &,
                 Matrix &Into) const override {
    Expected<std::vector<Unit>> Units = S.Build->units(Project, S);
    if (!Units)
      return Units.takeError();
    std::vector<Cell> Blanks;
    for (const NamedTarget &T : S.Targets)
      Into.addBlanks(Blanks, S, T);
    Path Here = fs::weakly_canonical(fs::absolute(Project.Dir));
    for (const Unit &U : *Units)
      if (S.Cases.empty() || binary_search(S.Cases, U.Name))
        if (Error Bad =
                Into.addCase({&S, U.Name},
                             U.File.lexically_proximate(Here).native(), Blanks))
          return Bad;
    return Error::success();
  }

  Error prepare(const Config &Project, const Suite &S,
                const Arguments &Command) const override {
    return S.Build->prepare(Project, S, fromAnyFolder(Project, Command));
  }

  Expected<Artefact> produce(const Cell &C, Workspace &Work,
                             LLVMContext &) const override {
    return produceByCommand(Work.Project, C.suite().Command, C,
                            Work.Scratch / "produce");
  }

  Expected<Invocation> invocationOf(const Config &Project,
                                    const Arguments &Command, const Cell &C,
                                    const Path &Output) const override {
    Expected<Invocation> Call = C.suite().Build->invocationOf(
        Project, fromAnyFolder(Project, Command), C, Output);
    if (Call)
      append_range(Call->Environment, C.suite().Environment);
    return Call;
  }
};
} // namespace

const Producer &projectProducer() {
  static const ProjectProducer Only;
  return Only;
}

} // namespace irgate::project
