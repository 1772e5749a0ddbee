#include "irgate/harness/suite/CodeSettings.h"
#include "irgate/harness/suite/Config.h"

using namespace llvm;

namespace irgate::suite {

static void readCompared(const Node &List, CodeSettings &Into) {
  if (!List.isString() && List.array().empty())
    List.fail("'compare' is empty; name something, or leave the key out");
  Into.ComparesIR = false;
  bool *Flags[] = {&Into.ComparesIR, &Into.ComparesCode, &Into.ComparesSize};
  for (const Node &Name : List.isString() ? ArrayRef(List) : List.array())
    *Flags[Name.oneOf("artefact", {"ir", "code", "size"})] = true;
}

static SizeLimits readSizeLimits(const Node &Table) {
  Table.allowKeys({"total_growth_percent", "function_growth_percent",
                   "function_growth_bytes"});
  auto Percent = [&](StringRef Key) -> std::optional<double> {
    const Node *Value = Table.find(Key);
    if (Value && !(Value->number() >= 0 && Value->number() <= 1e6))
      Value->fail("a limit is in per cent, from 0 to 1000000");
    return Value ? std::optional(Value->number()) : std::nullopt;
  };
  SizeLimits Limits{Percent("total_growth_percent"),
                    Percent("function_growth_percent")};
  if (const Node *Bytes = Table.find("function_growth_bytes"))
    Limits.FunctionBytes = Bytes->integer(0);
  return Limits;
}

static Arguments readCodeCommand(const Node &Value) {
  Arguments Command =
      Value.isString() ? splitCommand(Value.string()) : Value.strings();
  if (Error Bad = checkPlaceholders(Command))
    Value.fail(toString(std::move(Bad)));
  if (!mentions(Command, "{input}"))
    Value.fail("the command needs {input}, where the case's path goes");
  return Command;
}

CodeSettings readCodeSettings(const Node &Table) {
  CodeSettings Read;
  if (const Node *List = Table.find("compare"))
    readCompared(*List, Read);
  if (const Node *Limits = Table.find("size")) {
    Read.Limits = readSizeLimits(*Limits);
    Read.ComparesSize = true;
  }
  if (const Node *Command = Table.find("code_command")) {
    if (!Table.find("command"))
      Command->fail("'code_command' means nothing here: this suite has no "
                    "'command'");
    if (!Read.needsObject())
      Command->fail("'code_command' means nothing here: 'compare' has neither "
                    "\"code\" nor \"size\"");
    Read.Command = readCodeCommand(*Command);
  }
  return Read;
}

} // namespace irgate::suite
