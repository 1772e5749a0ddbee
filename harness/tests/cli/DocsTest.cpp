// Runs the examples of the manual.
//
// The console blocks of a page are one bash session in an empty folder. A line
// that begins with "$ " is a command, and the lines after it must appear in its
// output, in order; "..." matches anything. A block with file=NAME after its
// language is that file.
//
// A command must exit with 0, unless it ends in a comment that names another
// status:
//
//   $ irgate run  # exits with 1
#include "irgate/testing/Testing.h"

#include <llvm/Support/Regex.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::test;
namespace fs = std::filesystem;

namespace {
struct Step {
  std::string Command;
  std::vector<StringRef> Shown;
};

struct Manual : testing::TestWithParam<std::string> {};
} // namespace

static std::vector<Step> readSteps(StringRef Page) {
  std::vector<Step> Steps;
  std::optional<StringRef> Block;
  std::string Contents;
  for (StringRef Line : split(Page, '\n')) {
    if (Line.starts_with("```")) {
      if (StringRef File = Block.value_or("").split("file=").second;
          !File.empty())
        Steps.push_back(
            {quoteCommand({"printf", "%s", Contents}) + " | " +
             quoteCommand({"install", "-D", "/dev/stdin", File.str()})});
      Block = Block ? std::nullopt : std::optional(Line.drop_front(3));
      Contents.clear();
    } else if (Block != "console") {
      (Contents += Line) += '\n';
    } else if (Line.consume_front("$ ")) {
      Steps.push_back({Line.str()});
    } else if (Steps.back().Command.ends_with('\\')) {
      Steps.back().Command += "\n" + Line.str();
    } else {
      Steps.back().Shown.push_back(Line);
    }
  }
  return Steps;
}

static int statusShown(const Step &S) {
  int Status = 0;
  to_integer(StringRef(S.Command).rsplit("# exits with ").second, Status);
  return Status;
}

/// The first line of \p Shown that is not in \p Output after those before it.
static StringRef firstMissing(ArrayRef<StringRef> Shown, StringRef Output) {
  for (StringRef Line : Shown)
    for (StringRef Piece : split(Line, "...")) {
      size_t At = Output.find(Piece = Piece.trim());
      if (At == StringRef::npos)
        return Line;
      Output = Output.drop_front(At + Piece.size());
    }
  return "";
}

TEST_P(Manual, ExamplesGiveTheOutputShown) {
  REQUIRE_TOOLS("opt");
  std::string Page = must(readFile(sourcePath(GetParam())));
  if (StringRef(Page).contains("$ irgate bench"))
    SKIP_IF_SANITIZED("valgrind");
  std::vector<Step> Steps = readSteps(Page);
  Sandbox Work, Log;
  for (const char *Folder : {"corpus", "examples"})
    fs::create_directory_symlink(sourcePath(Folder), Work.path(Folder));
  std::string Script = "PATH=$1:$2:$PATH log=$3\n";
  for (auto [I, S] : enumerate(Steps))
    Script += formatv(
        "{{ {0}\n} >\"$log/{1}.out\" 2>&1; echo $? >\"$log/{1}.status\"\n",
        S.Command, I);
  Work.mustRun({"bash", Log.write("session", Script), buildPath(""),
                Path(*findTool("opt")).parent_path(), Log.path()});

  for (auto [I, S] : enumerate(Steps)) {
    std::string Output = Log.read(utostr(I) + ".out");
    EXPECT_EQ(std::stoi(Log.read(utostr(I) + ".status")), statusShown(S))
        << "$ " << S.Command << "\n"
        << Output;
    EXPECT_EQ(firstMissing(S.Shown, Output).str(), "")
        << "$ " << S.Command << "\n"
        << Output;
  }
}

TEST_P(Manual, LinksLeadSomewhere) {
  Path File = sourcePath(GetParam());
  std::string Page = must(readFile(File));
  Regex Link(R"(\]\(([^):# ]+)[)#])");
  SmallVector<StringRef> Found;
  for (StringRef Rest = Page; Link.match(Rest, &Found);
       Rest = Rest.substr(Found[0].end() - Rest.begin()))
    EXPECT_TRUE(fs::exists(File.parent_path() / Found[1].str()))
        << Found[1].str();
  if (GetParam() != "README.md")
    EXPECT_THAT(must(readFile(sourcePath("README.md"))),
                HasSubstr("(" + GetParam() + ")"));
}

static std::vector<std::string> pages() {
  std::vector<std::string> Pages{"README.md"};
  for (const Path &File : fs::directory_iterator(sourcePath("docs")))
    if (File.extension() == ".md")
      Pages.push_back("docs" / File.filename());
  sort(Pages);
  return Pages;
}

INSTANTIATE_TEST_SUITE_P(Docs, Manual, testing::ValuesIn(pages()),
                         [](const auto &Info) {
                           std::string Name = Path(Info.param).stem();
                           replace(Name, '-', '_');
                           return Name;
                         });
