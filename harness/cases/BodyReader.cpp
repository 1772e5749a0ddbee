#include "irgate/core/util/Message.h"
#include "irgate/harness/cases/ProgramReader.h"
#include "irgate/harness/cases/Syntax.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

/// The keys of each Stmt::Kind, in its order. The first names the statement.
static constexpr StringRef StatementKeys[] = {"let type value",
                                              "set value",
                                              "store at type",
                                              "do",
                                              "if then else",
                                              "while body",
                                              "switch cases default",
                                              "break",
                                              "continue",
                                              "return",
                                              "throw",
                                              "try catch finally allow",
                                              "seh_try except finally"};

static StringRef headOf(StringRef Keys) { return Keys.split(' ').first; }

/// Complains about a statement that has none of the keys that name one.
[[noreturn]] static void failToName(const Node &N) {
  SmallVector<StringRef, 32> Heads(map_range(StatementKeys, headOf)),
      All = {"line"};
  for (StringRef Keys : StatementKeys)
    append_range(All, split(Keys, ' '));
  for (const Node &Member : N.members())
    if (!is_contained(All, Member.key()))
      Member.fail("unknown key '" + Member.key() + "'" +
                  suggestion(Member.key(), Heads));
  N.fail("a statement needs one of the keys " + join(Heads, ", "));
}

Expr ProgramReader::expression(const Node &N) {
  return readExpr(N, originOf(N));
}

Block ProgramReader::block(const Node &Owner, StringRef Key) {
  Block Statements;
  for (const Node &N : Owner.list(Key))
    Statements.push_back(statement(N));
  return Statements;
}

Stmt ProgramReader::statement(const Node &N) {
  Stmt S{.From = originOf(N)};
  if (N.isString()) {
    S.Is = Stmt::Kind(Stmt::Break + N.oneOf("statement", {"break", "continue",
                                                          "return", "throw"}));
    return S;
  }

  const StringRef *Keys = find_if(
      StatementKeys, [&](StringRef Keys) { return N.find(headOf(Keys)); });
  if (Keys == std::end(StatementKeys))
    failToName(N);
  SmallVector<StringRef, 5> Allowed(split(*Keys, ' '));
  Allowed.push_back("line");
  N.allowKeys(Allowed);

  S.Is = Stmt::Kind(Keys - StatementKeys);
  S.Line = N.get<unsigned>("line");
  if (const Node *Type = N.find("type"))
    S.Type = readType(*Type);
  statementParts(N, N[headOf(*Keys)], S);
  return S;
}

void ProgramReader::statementParts(const Node &N, const Node &Head, Stmt &S) {
  auto Operand = [&](const Node &Value) {
    S.Operands.push_back(expression(Value));
  };
  switch (S.Is) {
  case Stmt::Let:
  case Stmt::Set:
    S.Name = Head.string();
    if (S.Is == Stmt::Set || N.find("value"))
      Operand(N["value"]);
    return;
  case Stmt::Store:
    Operand(Head);
    return Operand(N["at"]);
  case Stmt::Evaluate:
    return Operand(Head);
  case Stmt::If:
    S.Body = block(N, "then");
    S.Else = block(N, "else");
    return Operand(Head);
  case Stmt::While:
    S.Body = block(N, "body");
    return Operand(Head);
  case Stmt::Switch:
    for (const Node &Arm : N.list("cases"))
      S.Arms.push_back(arm(Arm));
    S.Else = block(N, "default");
    return Operand(Head);
  case Stmt::Break:
  case Stmt::Continue:
    if (!Head.boolean())
      Head.fail("'" + Head.key() + "' can only be true");
    return;
  case Stmt::Return:
  case Stmt::Throw:
    if (!Head.isArray() || !Head.array().empty())
      Operand(Head);
    return;
  case Stmt::Try:
  case Stmt::SehTry:
    break;
  }

  S.Body = block(N, Head.key());
  for (const Node &Catch : N.list("catch"))
    S.Handlers.push_back(handler(Catch, /*Structured=*/false));
  if (const Node *Except = N.find("except"))
    S.Handlers.push_back(handler(*Except, /*Structured=*/true));
  S.Finally = block(N, "finally");
  if (const Node *Allow = N.find("allow")) {
    S.Allowed.emplace();
    for (const Node &Type : Allow->array())
      S.Allowed->push_back(readType(Type));
  }
}

SwitchArm ProgramReader::arm(const Node &N) {
  N.allowKeys({"values", "body"});
  SwitchArm Arm{.Body = block(N, "body"), .From = originOf(N)};
  for (const Node &Value : N["values"].array())
    Arm.Values.push_back(Value.integer());
  return Arm;
}

Handler ProgramReader::handler(const Node &N, bool Structured) {
  if (Structured)
    N.allowKeys({"filter", "body"});
  else
    N.allowKeys({"type", "name", "body"});
  const Node *Type = N.find("type");
  return {Type ? readType(*Type) : ValueType(), N.get<std::string>("name"),
          N.get<std::string>("filter"), block(N, "body"), originOf(N)};
}

} // namespace irgate::cases
