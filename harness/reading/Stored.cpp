#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/diff/graph/Syntax.h"
#include "irgate/harness/golden/IRText.h"

using namespace llvm;
using irgate::golden::DialectLine;

namespace irgate::reading {

static constexpr StringRef MemberMark = ", member ";

std::string storedText(const std::vector<Unit> &Units) {
  std::string Text;
  for (const Unit &U : Units) {
    golden::IRText Parts = golden::splitIR(U.Text);
    std::string Line = (DialectLine + Twine(U.Dialect)).str();
    if (!U.Member.empty())
      Line += MemberMark.str() + diff::escaped(U.Member);
    // The first header is the cell's, which the index of goldens pins.
    Text += Text.empty()
                ? golden::joinIR({Parts.Head, Line + "\n" + Parts.Body.str()})
                : "\n" + Line + "\n" + golden::joinIR(Parts);
  }
  return Text;
}

/// The comment of the first module, after DialectLine.
static StringRef recordIn(StringRef Text) {
  constexpr size_t LongestHeader = 8192;
  Text = Text.take_front(LongestHeader);
  if (!Text.consume_front(DialectLine))
    Text = Text.split(("\n" + DialectLine).str()).second;
  return Text.split('\n').first.rtrim('\r');
}

unsigned recordedDialect(StringRef Text) {
  unsigned Major = 0;
  recordIn(Text).consumeInteger(10, Major);
  return Major;
}

std::vector<std::pair<std::string, StringRef>> splitStored(StringRef Text) {
  std::vector<std::pair<std::string, StringRef>> Modules;
  do {
    StringRef Record = recordIn(Text);
    size_t End = Record.empty() ? Text.size()
                                : Text.find(("\n" + DialectLine).str(),
                                            Record.end() - Text.begin());
    Modules.emplace_back(
        diff::plainName("!" + Record.split(MemberMark).second.str()),
        Text.take_front(End));
    Text = Text.substr(End);
  } while (!Text.empty());
  return Modules;
}

} // namespace irgate::reading
