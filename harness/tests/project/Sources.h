// A project that has a compile_commands.json, for tests of irgate qualify.
#pragma once

#include "irgate/testing/Project.h"

namespace irgate::test {

class Sources : public Project {
public:
  /// Writes build/compile_commands.json. Each command runs in build/, and its
  /// last word is its file.
  void describe(const Arguments &Commands) const {
    nlohmann::json Entries = nlohmann::json::array();
    for (const std::string &Command : Commands)
      Entries.push_back({{"directory", path("build")},
                         {"command", Command},
                         {"file", Command.substr(Command.rfind(' ') + 1)}});
    write("build/compile_commands.json", Entries.dump());
  }

  /// Runs irgate with a cache of this project's own.
  ProcessResult cached(const Arguments &Command,
                       Arguments Environment = {}) const {
    Environment.push_back("XDG_CACHE_HOME=" + path("cache").native());
    return irgate(Command, Environment);
  }

  ProcessResult qualify(const std::string &Old, const std::string &New,
                        const Arguments &Options = {"--no-prove"},
                        const Arguments &Environment = {}) const {
    Arguments Command{"qualify", Old, New, "-p", "build"};
    llvm::append_range(Command, Options);
    return cached(Command, Environment);
  }

  nlohmann::json report() const { return readJson("irgate-out/report.json"); }

  /// "case: status" for each cell of the last qualification.
  Arguments statuses() const {
    Arguments All;
    nlohmann::json Cells = report()["cells"];
    for (const auto &Cell : Cells)
      All.push_back(Cell["case"].get<std::string>() + ": " +
                    Cell["status"].get<std::string>());
    return All;
  }
};

} // namespace irgate::test
