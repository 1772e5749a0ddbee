#include "irgate/harness/execute/Demangle.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate::execute {

static bool takeComponent(StringRef &Rest, StringRef &Component) {
  size_t Length;
  if (Rest.consumeInteger(10, Length) || Length > Rest.size())
    return false;
  Component = Rest.take_front(Length);
  Rest = Rest.drop_front(Length);
  return true;
}

std::string dottedName(StringRef Symbol) {
  if (Symbol.consume_front("\1") && Symbol.starts_with("__D"))
    Symbol = Symbol.drop_front();
  StringRef Rest = Symbol;
  if (!Rest.consume_front("_D"))
    return "";
  SmallVector<StringRef> Components;
  for (StringRef Next; !Rest.empty(); Components.push_back(Next)) {
    size_t Here = Symbol.size() - Rest.size(), Distance = 0;
    if (!Rest.consume_front("Q")) {
      if (takeComponent(Rest, Next))
        continue;
      break;
    }
    for (; !Rest.empty() && isUpper(Rest[0]); Rest = Rest.drop_front())
      Distance = Distance * 26 + (Rest[0] - 'A');
    if (Rest.empty())
      return "";
    Distance = Distance * 26 + (Rest[0] - 'a');
    Rest = Rest.drop_front();
    StringRef Earlier = Symbol.substr(Here - Distance);
    if (!takeComponent(Earlier, Next))
      return "";
  }
  return join(Components, ".");
}

} // namespace irgate::execute
