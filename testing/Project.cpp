#include "irgate/testing/Project.h"

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::test {

Tree readTree(const Path &Dir) {
  Tree Files;
  if (fs::exists(Dir))
    for (const fs::directory_entry &File :
         fs::recursive_directory_iterator(Dir))
      if (!File.is_directory())
        Files[File.path().lexically_relative(Dir)] = must(readFile(File));
  return Files;
}

void Project::configure(StringRef Keys) const {
  write("irgate.toml", "[[suite]]\nname = 's'\n" + Keys.str() + "\n");
}

void Project::edit(const Path &Relative, StringRef From, StringRef To) const {
  std::string Text = read(Relative);
  size_t At = Text.find(From);
  if (At == std::string::npos)
    throw std::runtime_error(Relative.string() + " has no " + From.str());
  write(Relative, Text.replace(At, From.size(), To));
}

void Project::script(const Path &Relative, StringRef Lines) const {
  fs::permissions(write(Relative, "#!/bin/sh\n" + Lines.str() + "\n"),
                  fs::perms::owner_all);
}

static void mustExit(const Sandbox &Box, int Status, Arguments Command,
                     const Arguments &Options) {
  append_range(Command, Options);
  ProcessResult Result = Box.irgate(Command);
  if (Result.End != ProcessResult::Exited || Result.Code != Status)
    throw std::runtime_error(quoteCommand(Command) + " " +
                             testing::PrintToString(Result));
}

void Project::bless(const Arguments &Options) const {
  mustExit(*this, 0, {"bless"}, Options);
}

nlohmann::json Project::gate(int Status, const Arguments &Options) const {
  mustExit(*this, Status, {"run"}, Options);
  return readJson("reports/out/report.json");
}

Arguments notPassing(const nlohmann::json &Report) {
  Arguments Cells;
  for (const nlohmann::json &Cell : Report["cells"]) {
    if (Cell["status"] == "pass")
      continue;
    SmallVector<std::string> Names;
    for (const char *Key : {"case", "target", "style", "variant"})
      if (Cell[Key].is_string() && Cell[Key] != "")
        Names.push_back(Cell[Key]);
    Cells.push_back(join(Names, " ") + ": " +
                    Cell["status"].get<std::string>());
  }
  return Cells;
}

} // namespace irgate::test
