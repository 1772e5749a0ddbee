// Looking at a page in headless Chromium. Needs the tools chromium and node.
#pragma once

#include "irgate/testing/Testing.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

namespace irgate::test {

/// Takes the \p Steps that browser.js lists, and returns an array of what they
/// print. Ends the test if the page throws or asks for another file.
inline nlohmann::json browse(const Sandbox &Box, const Arguments &Steps) {
  Arguments Command{"node", sourcePath("harness/tests/report/browser.js"),
                    findTool("chromium").value_or(""), Box.path("profile"),
                    "size=1300x900"};
  llvm::append_range(Command, Steps);
  std::string Lines = Box.mustRun(Command);
  return nlohmann::json::parse(
      "[" + llvm::join(llvm::split(llvm::StringRef(Lines).trim(), '\n'), ",") +
      "]");
}

/// A step that prints \p Property of each element that \p Selector matches.
inline std::string each(llvm::StringRef Selector,
                        llvm::StringRef Property = "textContent") {
  return llvm::formatv(
      "print=[...document.querySelectorAll('{0}')].map(e => e.{1})", Selector,
      Property);
}

/// Steps of which the last prints, and the JSON that it should print.
using Scene = std::pair<Arguments, std::string>;

/// Plays the \p Scenes in order, in one browser.
inline void expectScenes(const Sandbox &Box, const std::vector<Scene> &Scenes) {
  Arguments Steps;
  for (const Scene &Each : Scenes)
    llvm::append_range(Steps, Each.first);
  nlohmann::json Seen = browse(Box, Steps);
  ASSERT_EQ(Seen.size(), Scenes.size());
  for (auto [Index, Each] : llvm::enumerate(Scenes))
    EXPECT_EQ(Seen[Index], nlohmann::json::parse(Each.second))
        << quoteCommand(Each.first);
}

} // namespace irgate::test
