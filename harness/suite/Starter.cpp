#include "irgate/harness/suite/Starter.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/Program.h>

using namespace llvm;

namespace irgate::suite {

/// The program that the example of \p Kind names.
static std::string usualProgram(StringRef Kind) {
  return Kind == "ldc" ? "ldc2" : Kind.str();
}

static std::string findCompiler(StringRef Kind) {
  constexpr unsigned OldestClang = 14;
  std::vector<std::string> Names;
  // Only the opt of our own LLVM can load our plugin.
  if (Kind == "opt")
    Names.push_back("opt-" + utostr(LLVM_VERSION_MAJOR));
  Names.push_back(usualProgram(Kind));
  // A clang that is newer than irgate is read with its own library.
  constexpr unsigned NewestClang = LLVM_VERSION_MAJOR + 20;
  for (unsigned Major = NewestClang; Kind == "clang" && Major >= OldestClang;
       --Major)
    Names.push_back("clang-" + utostr(Major));
  auto Found = find_if(
      Names, [](StringRef Name) { return bool(sys::findProgramByName(Name)); });
  return Found == Names.end() ? "" : *Found;
}

static Expected<Starter> chooseCompiler(StringRef Kind, StringRef Program) {
  for (StringRef Candidate : StarterKinds) {
    if (!Kind.empty() && Candidate != Kind)
      continue;
    if (Program.empty()) {
      if (std::string Found = findCompiler(Candidate); !Found.empty())
        return Starter{Candidate.str(), Found};
    } else if (!Kind.empty() ||
               StringRef(Path(Program.str()).filename().native())
                   .contains(Candidate)) {
      return Starter{Candidate.str(), Program.str()};
    }
  }
  if (!Program.empty())
    return makeError("say which kind of compiler '{0}' is most like: {1}",
                     Program, join(ArrayRef(StarterKinds), ", "));
  return makeError(
      "there is no {0} on PATH; install one, or name yours with --compiler",
      Kind.empty() ? "clang, rustc, ldc2 or opt" : usualProgram(Kind));
}

Path findProject(const Path &Dir) {
  std::error_code Ignored;
  std::vector<Path> Folders;
  for (const Path &Entry : std::filesystem::directory_iterator(Dir, Ignored))
    Folders.push_back(Entry.filename());
  sort(Folders);
  Folders.insert(Folders.begin(), {"", "build"});
  for (const Path &Folder : Folders)
    if (exists(Dir / Folder / "compile_commands.json", Ignored))
      return Folder / "compile_commands.json";
  return exists(Dir / "Cargo.toml", Ignored) ? "Cargo.toml" : "";
}

Expected<Starter> makeProjectStarter(const Path &Found, StringRef Program) {
  bool IsCargo = Found == "Cargo.toml";
  Expected<Starter> S = chooseCompiler(IsCargo ? "rustc" : "clang", Program);
  if (!S)
    return S;
  S->Kind = ProjectKind;
  S->Files.emplace_back(
      "irgate.toml",
      formatv(
          R"(# Gates the LLVM IR of this project.
#
#   irgate bless    accepts the current IR into golden/; commit that folder
#   irgate run      fails if any cell differs from its golden
#   irgate triage   lists the causes of the last run's failures
version = 1

[[suite]]
name = "project"
{0} = {1}

# It takes the place of the build's own. Any flags come after the build's.
compiler = [{2}]
{3})",
          IsCargo ? "cargo" : "compile_commands",
          json::Value(IsCargo ? "." : Found.native()), json::Value(S->Program),
          IsCargo ? "\n# The hashes in rustc's symbols change with every "
                    "release of it.\nrelax = { presets = [\"rustc-hashes\"] }\n"
                  : ""));
  return S;
}

Expected<Starter> makeStarter(StringRef Kind, StringRef Program) {
  Expected<Starter> S = chooseCompiler(Kind, Program);
  if (!S)
    return S;
  std::string Folder = "examples/" + S->Kind + "/";
  std::string Named = "command = [\"" + usualProgram(S->Kind) + "\"";
  for (auto [Name, Text] : embeddedFiles()) {
    if (!Name.consume_front(Folder) ||
        (Name != "irgate.toml" && !Name.starts_with("cases/")))
      continue;
    std::string &Own = S->Files.emplace_back(Name.str(), Text).second;
    // A JSON string is a TOML string too.
    if (size_t At = Own.find(Named); At != std::string::npos)
      Own.replace(At, Named.size(),
                  formatv("command = [{0}", json::Value(S->Program)).str());
  }
  return S;
}

} // namespace irgate::suite
