// The shell of irgate's HTML pages: one file that loads nothing.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/JSON.h>

#include <string>
#include <vector>

namespace irgate::report {

struct Page {
  std::string Title;
  /// Names of embedded files. They follow reports/page/base.css and dom.js,
  /// which every page has. Scripts run in order and share the global scope.
  std::vector<llvm::StringRef> Styles, Scripts;
};

/// Writes a page with an empty body, which its scripts fill. They get the one
/// value that \p WriteData writes from pageData().
void writePage(llvm::raw_ostream &Out, const Page &P,
               llvm::function_ref<void(llvm::json::OStream &)> WriteData);

} // namespace irgate::report
