// What the report's page holds besides its index: packs of compressed JSON,
// which it opens when they are needed. reports/page/model.js has their types.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report::html {

/// \p Text as the page shows it: printable, and without a terminal's colours.
std::string pageText(llvm::StringRef Text, size_t MostBytes = 200'000);
llvm::json::Array pageTexts(llvm::ArrayRef<std::string> All);

/// \p Json compressed, in base64.
std::string packed(llvm::StringRef Json);

/// The index of the cause of each change of \p R.
using CauseIndexes = std::vector<std::optional<uint32_t>>;
CauseIndexes causesOfChanges(const Report &R);

struct Packs {
  std::vector<std::string> All;
  /// How many changed symbols the report has, how many of them found room, and
  /// how many at the head of those the first screen chooses from.
  size_t Symbols = 0, KeptSymbols = 0, LeadingSymbols = 0;
};

/// The most needed parts of \p R that fit into \p Room bytes.
Packs packReport(const Report &R, size_t Room);

} // namespace irgate::report::html
