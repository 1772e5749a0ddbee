#include "irgate/harness/cli/CacheOptions.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/project/Cache.h"
#include "irgate/harness/support/Warning.h"

#include <llvm/Support/Path.h>

#include <unistd.h>

using namespace llvm;

namespace irgate::cli {

void CacheOptions::declare(CLI::App &App) {
  App.add_option("--cache", Folder,
                 "Keep a project's compilations here (default: "
                 "~/.cache/irgate/projects)")
      ->type_name("DIR");
  addCount(App, "--cache-mib", Mebibytes,
           "The size limit of that folder (default: 5120)");
  App.add_flag("--no-cache", IsOff, "Neither read nor write that folder");
}

Error CacheOptions::applyTo(suite::Config &Project) const {
  SmallString<128> Home;
  if (IsOff ||
      none_of(Project.Suites, [](const auto &S) { return bool(S.Build); }) ||
      (Folder.empty() && !sys::path::cache_directory(Home)))
    return Error::success();
  Path Chosen = absolute(Folder.empty() ? Path(Home.c_str()) / "irgate/projects"
                                        : Path(Folder));
  std::error_code Ignored;
  create_directories(Chosen, Ignored);
  if (is_directory(Chosen, Ignored) && !access(Chosen.c_str(), W_OK))
    Project.Cache =
        std::make_shared<project::Cache>(Chosen, uint64_t(Mebibytes) << 20);
  else if (!Folder.empty())
    return makeError("--cache: cannot write to the folder {0}", Folder);
  else
    warn("cannot write to " + Chosen.native() + ", so nothing is cached");
  return Error::success();
}

} // namespace irgate::cli
