#include "irgate/harness/execute/Transcript.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

using namespace llvm;

namespace irgate::execute {

std::vector<std::string> readTranscript(StringRef Output) {
  constexpr StringRef Open = "«", Close = "»";
  std::string Plain;
  for (size_t I = 0; I < Output.size(); ++I)
    if (Output[I] == '\33')
      I = std::min(Output.find('m', I), Output.size());
    else if (Output[I] != '\n' && Output[I] != '\r')
      Plain += Output[I];

  std::vector<std::string> Lines;
  for (StringRef Rest = Plain; Rest.contains(Open);) {
    auto [Line, After] = Rest.split(Open).second.split(Close);
    Lines.push_back(Line.str());
    Rest = After;
  }
  return Lines;
}

/// A broken program prints whatever its memory holds.
static std::string quote(StringRef Line) {
  constexpr size_t Longest = 300;
  std::string Text = Line.take_front(Longest).str();
  return "'" + (json::isUTF8(Text) ? Text : json::fixUTF8(Text)) +
         (Line.size() > Longest ? "...'" : "'");
}

std::string compareTranscripts(ArrayRef<std::string> Expected,
                               ArrayRef<std::string> Actual) {
  auto [Wanted, Got] = std::mismatch(Expected.begin(), Expected.end(),
                                     Actual.begin(), Actual.end());
  if (Wanted == Expected.end() && Got == Actual.end())
    return "";
  return formatv("{0} the case implies {1}, but the program printed {2}",
                 Got == Actual.begin() ? "at the start"
                                       : "after " + quote(Got[-1]),
                 Wanted == Expected.end() ? "nothing more" : quote(*Wanted),
                 Got == Actual.end() ? "nothing" : quote(*Got));
}

} // namespace irgate::execute
