#include "irgate/harness/golden/IRText.h"

#include <llvm/ADT/Twine.h>

using namespace llvm;

namespace irgate::golden {

/// Reads `Key = "Value"` if that is all of \p Line.
static bool readSetting(StringRef Line, StringRef Key, StringRef &Value) {
  if (!Line.consume_front(Key) || !Line.consume_front(" = \"") ||
      !Line.consume_back("\"") || Line.contains('"'))
    return false;
  Value = Line;
  return true;
}

IRText splitIR(StringRef Text) {
  IRText Parts;
  Parts.Body = Text;
  for (StringRef Source; !Text.empty();) {
    auto [Line, Rest] = Text.split('\n');
    Line = Line.trim();
    Text = Rest;
    // To LLVM a lone carriage return ends a comment.
    if (Line.contains('\r') || Line.starts_with(DialectLine))
      break;
    if (readSetting(Line, "target triple", Parts.Head.Triple) ||
        readSetting(Line, "target datalayout", Parts.Head.Layout) ||
        readSetting(Line, "source_filename", Source) ||
        Line.starts_with("; ModuleID"))
      Parts.Body = Rest;
    else if (!Line.empty() && Line[0] != ';')
      break;
  }
  Parts.Body = Parts.Body.ltrim('\n');
  return Parts;
}

std::string joinIR(const IRText &Parts) {
  std::string Text;
  if (!Parts.Head.Layout.empty())
    Text += ("target datalayout = \"" + Parts.Head.Layout + "\"\n").str();
  if (!Parts.Head.Triple.empty())
    Text += ("target triple = \"" + Parts.Head.Triple + "\"\n").str();
  if (!Text.empty() && !Parts.Body.empty())
    Text += '\n';
  return Text += Parts.Body;
}

} // namespace irgate::golden
