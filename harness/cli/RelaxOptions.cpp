#include "irgate/harness/cli/RelaxOptions.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/suite/Config.h"

using namespace llvm;

namespace irgate::cli {

void RelaxOptions::declare(CLI::App &App) {
  size_t Earlier = App.get_options().size();
  App.add_flag("--ignore-debug-info", Flagged.IgnoreDebugInfo,
               "Do not compare debug info");
  addList(App, "--ignore-attribute", Flagged.IgnoredAttributes,
          "Do not compare this attribute")
      ->type_name("NAME")
      ->delimiter(',');
  addList(App, "--rewrite-symbol", SymbolRewrites,
          "Replace a regular expression in the names of symbols")
      ->type_name("PATTERN=TEXT");
  addList(App, "--rewrite-path", PathRewrites,
          "Replace a regular expression in the paths of debug info")
      ->type_name("PATTERN=TEXT");
  addList(App, "--rewrite-string", StringRewrites,
          "Replace a regular expression in string constants")
      ->type_name("PATTERN=TEXT");
  App.add_flag("--ignore-addresses", Flagged.IgnoreAddresses,
               "Do not compare the large numbers that are cast to pointers");
  addList(App, "--ignore-flag", Flagged.IgnoredFlags,
          "Do not compare this flag of instructions, such as nuw")
      ->type_name("NAME")
      ->delimiter(',');
  addList(App, "--ignore-metadata", Flagged.IgnoredMetadata,
          "Do not compare this kind of metadata, such as tbaa")
      ->type_name("NAME")
      ->delimiter(',');
  addList(
      App, "--preset", Flagged.Presets,
      "Ready rules: rustc-hashes, rust-locations, build-paths, unique-suffixes")
      ->type_name("NAME")
      ->delimiter(',');
  App.add_option("--config", ConfigFile,
                 "Add the [relax] table of this irgate.toml")
      ->type_name("FILE");
  Declared = App.get_options();
  Declared.erase(Declared.begin(), Declared.begin() + Earlier);
}

Arguments RelaxOptions::options() const {
  Arguments Words;
  for (const CLI::Option *Option : Declared)
    for (const std::string &Value : Option->results())
      Words.push_back("--" + Option->get_single_name() +
                      (Option->get_expected_min() ? "=" + Value : ""));
  return Words;
}

Expected<diff::Relaxations> RelaxOptions::rules() const {
  diff::Relaxations Rules;
  if (!ConfigFile.empty()) {
    Expected<suite::Config> Project = suite::loadConfig(ConfigFile);
    if (!Project)
      return Project.takeError();
    Rules = Project->Relax;
  }
  Rules.IgnoreDebugInfo |= Flagged.IgnoreDebugInfo;
  append_range(Rules.IgnoredAttributes, Flagged.IgnoredAttributes);
  Rules.IgnoreAddresses |= Flagged.IgnoreAddresses;
  append_range(Rules.IgnoredFlags, Flagged.IgnoredFlags);
  append_range(Rules.IgnoredMetadata, Flagged.IgnoredMetadata);
  append_range(Rules.Presets, Flagged.Presets);
  for (auto [Given, Into] : {std::pair(&SymbolRewrites, &Rules.SymbolRewrites),
                             std::pair(&PathRewrites, &Rules.PathRewrites),
                             std::pair(&StringRewrites, &Rules.StringRewrites)})
    for (StringRef Rule : *Given) {
      if (!Rule.contains('='))
        return makeError("the rewrite '{0}' is not PATTERN=TEXT; to remove "
                         "what matches, write '{0}='",
                         Rule);
      auto [Pattern, Text] = Rule.rsplit('=');
      Into->push_back({Pattern.str(), Text.str()});
    }
  return Rules;
}

} // namespace irgate::cli
