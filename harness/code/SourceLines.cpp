#include "irgate/harness/code/SourceLines.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::code {

void addSourceLines(StringRef IR,
                    MutableArrayRef<report::FunctionCost> Functions) {
  if (Functions.empty())
    return;
  StringMap<StringRef> SubprogramOf;
  DenseMap<StringRef, StringRef> Nodes;
  for (StringRef Line : split(IR, '\n'))
    if (Line.starts_with("define ")) {
      StringRef Name = diff::leadingName(Line.substr(Line.find('@')));
      SubprogramOf[diff::plainName(Name)] =
          Line.rsplit(" !dbg ").second.split(' ').first;
    } else if (auto [Name, Node] = Line.split(" = ");
               Name.starts_with("!") &&
               (Node.starts_with("distinct !DISubprogram(") ||
                Node.starts_with("!DIFile("))) {
      Nodes[Name] = Node;
    }
  for (report::FunctionCost &F : Functions) {
    // The name comes first and may hold anything, so the search goes backwards.
    StringRef Place =
        Nodes.lookup(SubprogramOf.lookup(F.Name)).rsplit(", file: ").second;
    StringRef File =
        Nodes.lookup(Place.split(',').first).split("filename: ").second;
    StringRef Line = Place.split(", line: ").second.take_while(isDigit);
    if (!File.empty() && !Line.empty())
      F.Source = diff::unquoted(File.take_front(diff::stringLength(File))) +
                 ":" + Line.str();
  }
}

} // namespace irgate::code
