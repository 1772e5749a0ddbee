#include "irgate/harness/cases/Syntax.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <cmath>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {
using core::Operator; // Not LLVM's.

namespace {

/// C's, in the order of Operator; a higher number binds more tightly.
constexpr unsigned Precedence[] = {7, 7, 8, 8, 8, 3, 1, 2,
                                   6, 6, 4, 4, 5, 5, 5, 5};

bool isNamePart(char C) { return isAlnum(C) || C == '_' || !isASCII(C); }

/// Recursive descent. Each operator of a chain counts as a level, since it
/// makes the tree deeper.
class Parser {
public:
  Parser(const Node &Source, Origin From)
      : Source(Source), From(From), Rest(Source.string()) {}

  ValueType type(unsigned Depth = 0);
  Expr expression(unsigned Depth = 0, unsigned Weakest = 1);
  StringRef word() {
    Rest = Rest.ltrim();
    return take(Rest.take_while(isNamePart).size());
  }
  void end() {
    Rest = Rest.ltrim();
    if (Rest.starts_with("&&") || Rest.starts_with("||"))
      fail("use '&' or '|', which evaluate both sides, or nested ifs");
    if (!Rest.empty())
      fail(Rest[0] == '=' ? "compare with '==', and assign with \"set\""
                          : "expected the end");
  }

private:
  [[noreturn]] void fail(const Twine &Message) const {
    if (Rest.empty())
      Source.fail(Message + ", at the end of the string");
    size_t Length = std::min<size_t>(Rest.size(), 24);
    while (Length < Rest.size() && !isASCII(Rest[Length]))
      ++Length;
    Source.fail(Message + ", at \"" + Rest.take_front(Length) + "\"");
  }
  void checkDepth(unsigned Depth) const {
    if (Depth > MostNesting)
      fail("this is nested more than " + Twine(MostNesting) + " deep");
  }
  StringRef take(size_t Length) {
    StringRef Taken = Rest.take_front(Length);
    Rest = Rest.drop_front(Length);
    return Taken;
  }
  bool accept(StringRef Token) {
    Rest = Rest.ltrim();
    return Rest.consume_front(Token);
  }
  void expect(StringRef Token) {
    if (!accept(Token))
      fail("expected '" + Token + "'");
  }
  Expr make(Expr::Kind Kind, StringRef Text = "") const {
    return {.Is = Kind, .Text = Text.str(), .From = From};
  }
  Expr combine(Operator Op, Expr Left, Expr Right) const {
    Expr E = make(Expr::Binary);
    E.Op = Op;
    E.Operands.push_back(std::move(Left));
    E.Operands.push_back(std::move(Right));
    return E;
  }

  bool startsWithType() const;
  uint64_t count();
  StringRef name();
  std::optional<Operator> nextOperator();
  Expr unary(unsigned Depth);
  Expr number(bool Negative);
  Expr text(char Quote);
  char escape();
  Expr named(unsigned Depth);
  std::vector<Expr> list(StringRef Close, unsigned Depth);

  const Node &Source;
  Origin From;
  StringRef Rest;
  unsigned Deepest = 0; ///< The height of the expression last read.
};

} // namespace

uint64_t Parser::count() {
  uint64_t Value = 0;
  Rest = Rest.ltrim();
  if (Rest.consumeInteger(10, Value))
    fail("expected a whole number");
  return Value;
}

ValueType Parser::type(unsigned Depth) {
  checkDepth(Depth);
  ValueType T;
  Deepest = 0;
  if (accept("{")) {
    T.Is = ValueType::Struct;
    unsigned Height = 0;
    while (!accept("}")) {
      if (!T.Parts.empty())
        expect(",");
      T.Parts.push_back(type(Depth + 1));
      Height = std::max(Height, Deepest + 1);
    }
    Deepest = Height;
  } else {
    StringRef Name = word();
    const StringRef *Found = find_if(ScalarTypeNames, [&](StringRef Known) {
      return Known.equals_insensitive(Name);
    });
    if (Name.empty())
      fail("expected a type");
    if (Found == std::end(ScalarTypeNames))
      Source.fail("unknown type '" + Name + "'" +
                  suggestion(Name, ScalarTypeNames));
    T.Is = ValueType::Kind(Found - ScalarTypeNames);
  }
  while (accept("[")) {
    checkDepth(++Deepest);
    ValueType Array{ValueType::Array, count()};
    Array.Parts.push_back(std::move(T));
    T = std::move(Array);
    expect("]");
  }
  return T;
}

bool Parser::startsWithType() const {
  StringRef Next = Rest.ltrim();
  return Next.starts_with("{") ||
         is_contained(ScalarTypeNames, Next.take_while(isNamePart).lower());
}

StringRef Parser::name() {
  Rest = Rest.ltrim();
  if (Rest.empty() || !isNamePart(Rest[0]) || isDigit(Rest[0]))
    fail("expected a value");
  return take(
      Rest.take_while([](char C) { return isNamePart(C) || C == '.'; }).size());
}

std::optional<Operator> Parser::nextOperator() {
  Rest = Rest.ltrim();
  if (Rest.starts_with("&&") || Rest.starts_with("||"))
    end();
  std::optional<Operator> Longest;
  for (auto [Op, Spelling] : enumerate(OperatorNames))
    if (Rest.starts_with(Spelling) && (!Longest || Spelling.size() == 2))
      Longest = Operator(Op);
  return Longest;
}

Expr Parser::expression(unsigned Depth, unsigned Weakest) {
  Expr Left = unary(Depth);
  while (std::optional<Operator> Op = nextOperator()) {
    unsigned Strength = Precedence[size_t(*Op)], Height = Deepest;
    if (Strength < Weakest)
      break;
    take(OperatorNames[size_t(*Op)].size());
    Expr Right = expression(Depth + 1, Strength + 1);
    Deepest = std::max(Deepest, Height) + 1;
    checkDepth(Deepest);
    Left = combine(*Op, std::move(Left), std::move(Right));
  }
  return Left;
}

Expr Parser::unary(unsigned Depth) {
  checkDepth(Depth);
  Deepest = 0;
  if (accept("(")) {
    Expr Inner = expression(Depth + 1);
    expect(")");
    return Inner;
  }
  if (accept("[")) {
    Expr E = make(Expr::Aggregate);
    E.Operands = list("]", Depth);
    return E;
  }
  if (accept("&"))
    return make(Expr::Address, name());
  if (accept("!"))
    return combine(Operator::Eq, unary(Depth + 1), make(Expr::Bool));
  if (accept("'"))
    return text('\'');
  if (accept("\""))
    return text('"');
  bool Negative = accept("-");
  if (!Rest.empty() && isDigit(Rest[0]))
    return number(Negative);
  if (!Negative)
    return named(Depth);
  Expr Zero = make(Expr::Integer);
  Zero.Fraction = -0.0;
  return combine(Operator::Sub, std::move(Zero), unary(Depth + 1));
}

Expr Parser::number(bool Negative) {
  bool IsHex = Rest.starts_with_insensitive("0x");
  size_t Length = 1;
  while (Length < Rest.size() &&
         (isAlnum(Rest[Length]) || Rest[Length] == '.' ||
          (!IsHex && toLower(Rest[Length - 1]) == 'e' &&
           (Rest[Length] == '-' || Rest[Length] == '+'))))
    ++Length;
  StringRef Digits = Rest.take_front(Length);

  Expr E = make(Expr::Integer);
  if (!IsHex && Digits.find_first_of(".eE") != StringRef::npos) {
    E.Is = Expr::Real;
    if (Digits.getAsDouble(E.Fraction) || std::isinf(E.Fraction))
      fail("expected a number that fits in f64");
    E.Fraction = Negative ? -E.Fraction : E.Fraction;
  } else {
    // Only hexadecimal spells bits, and may set the sign bit.
    uint64_t Size = 0;
    if (Digits.drop_front(IsHex ? 2 : 0).getAsInteger(IsHex ? 16 : 10, Size) ||
        (Size > uint64_t(INT64_MAX) + Negative && (!IsHex || Negative)))
      fail("expected a number that fits in i64");
    E.Whole = int64_t(Negative ? 0 - Size : Size);
    E.Fraction = Negative && !Size ? -0.0 : 0.0;
  }
  take(Length);
  return E;
}

char Parser::escape() {
  static constexpr StringRef Letters = "nrt0\\'\"",
                             Meanings("\n\r\t\0\\'\"", 7);
  if (size_t Found = Letters.find(Rest.take_front(1));
      !Rest.empty() && Found != StringRef::npos) {
    take(1);
    return Meanings[Found];
  }
  if (Rest.size() < 3 || Rest[0] != 'x' || !isHexDigit(Rest[1]) ||
      !isHexDigit(Rest[2]))
    fail(R"(expected one of the escapes \n \r \t \0 \\ \' \" \xHH)");
  StringRef Code = take(3);
  return char(hexFromNibbles(Code[1], Code[2]));
}

Expr Parser::text(char Quote) {
  Expr E = make(Expr::String);
  for (;;) {
    if (Rest.empty())
      fail("the closing quote is missing");
    char C = take(1)[0];
    if (C == Quote)
      return E;
    E.Text += C == '\\' ? escape() : C;
  }
}

std::vector<Expr> Parser::list(StringRef Close, unsigned Depth) {
  std::vector<Expr> Items;
  unsigned Height = 0;
  while (!accept(Close)) {
    if (!Items.empty() && !accept(","))
      fail("expected ',' or '" + Close + "'");
    Items.push_back(expression(Depth + 1));
    Height = std::max(Height, Deepest + 1);
  }
  Deepest = Height;
  return Items;
}

Expr Parser::named(unsigned Depth) {
  StringRef Name = name();
  if (Name == "null")
    return make(Expr::Null);
  if (Name == "true" || Name == "false")
    return {.Is = Expr::Bool, .Whole = Name == "true", .From = From};
  if (!accept("("))
    return make(Expr::Read, Name);

  Expr E = make(StringSwitch<Expr::Kind>(Name)
                    .Case("load", Expr::Load)
                    .Case("element", Expr::Element)
                    .Case("field", Expr::Field)
                    .Case("cast", Expr::Cast)
                    .Default(Expr::Call));
  // A module's own function may be called "load" too.
  if (E.Is == Expr::Call || !startsWithType()) {
    E = make(Expr::Call, Name);
    E.Operands = list(")", Depth);
    return E;
  }
  E.Type = type();
  expect(",");
  if (E.Is != Expr::Field) {
    E.Operands = list(")", Depth);
    return E;
  }
  E.Operands.push_back(expression(Depth + 1));
  ++Deepest;
  expect(",");
  E.Whole = int64_t(count());
  expect(")");
  return E;
}

ValueType readType(const Node &N) {
  Parser P(N, 0);
  ValueType T = P.type();
  P.end();
  return T;
}

Parameter readParameter(const Node &N) {
  Parser P(N, 0);
  ValueType Type = P.type();
  Parameter Result{P.word().str(), std::move(Type)};
  P.end();
  return Result;
}

Expr readExpr(const Node &N, Origin From) {
  Expr E{.From = From};
  switch (N.kind()) {
  case Node::Kind::Null:
    E.Is = Expr::Null;
    return E;
  case Node::Kind::Bool:
    E.Is = Expr::Bool;
    E.Whole = N.boolean();
    return E;
  case Node::Kind::Integer:
    E.Whole = N.integer();
    return E;
  case Node::Kind::Real:
    E.Is = Expr::Real;
    E.Fraction = N.number();
    return E;
  case Node::Kind::Array:
    E.Is = Expr::Aggregate;
    for (const Node &Part : N.array())
      E.Operands.push_back(readExpr(Part, From));
    return E;
  case Node::Kind::Object:
    N.fail("an expression is a number, a list or a string such as \"n + 1\"");
  case Node::Kind::String:
    break;
  }
  Parser P(N, From);
  E = P.expression();
  P.end();
  return E;
}

} // namespace irgate::cases
