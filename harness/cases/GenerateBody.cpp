// C++ leaves the order of a call's arguments open, so no call here has two
// arguments that throw the dice. The elements of a braced list are in order.
#include "irgate/harness/cases/GenerateBody.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

using core::Operator;
using Kind = ValueType::Kind;
using enum Operator;

constexpr int64_t ArrayLength = 4;

static Expr number(int64_t Value) { return {.Whole = Value}; }

static Expr read(std::string Name) {
  return {.Is = Expr::Read, .Text = std::move(Name)};
}

static Expr binary(Operator Op, std::vector<Expr> Sides) {
  return {.Is = Expr::Binary, .Op = Op, .Operands = std::move(Sides)};
}

static Expr typed(Expr::Kind Is, Kind Type, Expr Operand) {
  return {.Is = Is, .Type = {Type}, .Operands = {std::move(Operand)}};
}

Kind randomInteger(Dice &D) {
  return D.pick({ValueType::I8, ValueType::I16, ValueType::I32, ValueType::I32,
                 ValueType::I64, ValueType::Word});
}

ValueType randomType(Dice &D) {
  switch (D.below(8)) {
  case 0:
    return {ValueType::Bool};
  case 1:
    return {ValueType::Array, ArrayLength, {{randomInteger(D)}}};
  case 2:
    return {ValueType::Struct, 0, {{randomInteger(D)}, {randomInteger(D)}}};
  default:
    return {randomInteger(D)};
  }
}

Expr randomConstant(Dice &D, const ValueType &Type) {
  if (Type.Is == ValueType::Bool)
    return {.Is = Expr::Bool, .Whole = D.oneIn(2)};
  if (Type.isAggregate()) {
    Expr All{.Is = Expr::Aggregate};
    for (uint64_t I = std::max<uint64_t>(Type.Count, 1); I--;)
      for (const ValueType &Part : Type.Parts)
        All.Operands.push_back(randomConstant(D, Part));
    return All;
  }
  unsigned Bits =
      Type.Is == ValueType::Word ? 16 : 8 << (Type.Is - ValueType::I8);
  return number(D.pick({int64_t(D.below(10)), int64_t(D.below(100)) - 50,
                        SignExtend64(D.bits(), Bits),
                        D.oneIn(2) ? maxIntN(Bits) : minIntN(Bits)}));
}

namespace {
class BodyMaker {
public:
  BodyMaker(Dice &D, const FunctionDecl &F, Surroundings Around, unsigned &Line)
      : D(D), Result(F.Result.Is), Around(std::move(Around)), Line(Line) {
    for (const Parameter &Formal : F.Parameters)
      this->Around.Variables.push_back({Formal.Name, Formal.Type});
  }

  Block body() {
    Block Body{let({randomInteger(D)})};
    append_range(Body, block(2));
    if (Result != ValueType::Void)
      Body.push_back(leave());
    return Body;
  }

private:
  using Variable = Surroundings::Variable;

  Stmt begin(Stmt::Kind Is) {
    Line += D.pick({0, 1, 1, 1, 1, 2, 9});
    return {.Is = Is, .Line = Line};
  }

  /// The address of some part of the aggregate \p V, and that part's type.
  std::pair<Expr, Kind> partOf(const Variable &V) {
    Expr Whole{.Is = Expr::Address, .Text = V.Name};
    if (V.Type.Is == ValueType::Struct) {
      int64_t Index = D.below(V.Type.Parts.size());
      return {
          {.Is = Expr::Field, .Whole = Index, .Type = V.Type, .Operands{Whole}},
          V.Type.Parts[Index].Is};
    }
    Expr Index = binary(And, {leaf(ValueType::Word), number(ArrayLength - 1)});
    return {
        {.Is = Expr::Element, .Type = V.Type.Parts[0], .Operands{Whole, Index}},
        V.Type.Parts[0].Is};
  }

  static Expr convert(Expr Value, Kind From, Kind To) {
    return From == To ? Value : typed(Expr::Cast, To, std::move(Value));
  }

  Expr leaf(Kind Type) {
    const Variable &V = D.pick(Around.Variables);
    if (!V.Type.isAggregate())
      return convert(read(V.Name), V.Type.Is, Type);
    auto [Address, Part] = partOf(V);
    return convert(typed(Expr::Load, Part, Address), Part, Type);
  }

  Expr call(const FunctionDecl &Callee) {
    Expr Call{.Is = Expr::Call, .Text = Callee.Name};
    for (const Parameter &Formal : Callee.Parameters)
      Call.Operands.push_back(operand(Formal.Type.Is, 0));
    return Call;
  }

  /// Small numbers and halves, so that no step rounds.
  Expr throughReal(Kind Type) {
    Kind Real = D.pick({ValueType::F32, ValueType::F64});
    Operator Op = D.pick({Add, Sub, Mul, Div});
    return typed(Expr::Cast, Type,
                 binary(Op, {typed(Expr::Cast, Real,
                                   binary(And, {leaf(Type), number(31)})),
                             {.Is = Expr::Real, .Fraction = 0.5}}));
  }

  /// Never a literal, so it has its type wherever it stands.
  Expr value(Kind Type, unsigned Depth) {
    if (Depth-- == 0 || D.oneIn(4))
      return leaf(Type);
    if (!Around.Callees.empty() && D.oneIn(4))
      if (auto &Callee = D.pick(Around.Callees); Callee.Result.isInteger())
        return convert(call(Callee), Callee.Result.Is, Type);
    if (Type == ValueType::Bool) {
      Operator Op = D.pick({Eq, Ne, Lt, Le, Gt, Ge, And, Or, Xor});
      Kind Sides = Op >= Eq ? randomInteger(D) : Type;
      return binary(Op, {value(Sides, Depth), operand(Sides, Depth)});
    }
    if (Around.Reals && D.oneIn(4))
      return throughReal(Type);
    Operator Op =
        D.pick({Add, Add, Sub, Mul, Div, Rem, And, Or, Xor, Shl, Shr});
    if (Op == Div || Op == Rem)
      return binary(Op, {value(Type, Depth), number(D.pick({2, 3, 7, -5}))});
    if (Op == Shl || Op == Shr)
      return binary(Op, {value(Type, Depth), number(D.below(8))});
    return binary(Op, {operand(Type, Depth), value(Type, Depth)});
  }

  Expr operand(Kind Type, unsigned Depth) {
    return D.oneIn(3) ? randomConstant(D, {Type}) : value(Type, Depth);
  }

  Stmt let(const ValueType &Type, bool IsCounter = false) {
    Stmt Let = begin(Stmt::Let);
    Let.Name = "x" + std::to_string(Locals++);
    Let.Type = Type;
    if (!IsCounter && !Type.isAggregate())
      Let.Operands = {Locals == 1 ? randomConstant(D, Type)
                                  : operand(Type.Is, 2)};
    Around.Variables.push_back({Let.Name, Type, !IsCounter});
    return Let;
  }

  Stmt assign() {
    const Variable &V = D.pick(Around.Variables);
    if (!V.Writable)
      return assign();
    Stmt S = begin(V.Type.isAggregate() ? Stmt::Store : Stmt::Set);
    if (S.Is == Stmt::Set) {
      S.Name = V.Name;
      S.Operands = {operand(V.Type.Is, 3)};
      return S;
    }
    auto [Address, Part] = partOf(V);
    S.Type = {Part};
    S.Operands = {operand(Part, 2), Address};
    return S;
  }

  Stmt leave() {
    Stmt Return = begin(Stmt::Return);
    if (Result != ValueType::Void)
      Return.Operands = {value(Result, 3)};
    return Return;
  }

  Stmt branch(unsigned Depth) {
    Stmt If = begin(Stmt::If);
    If.Operands = {value(ValueType::Bool, 2)};
    If.Body = block(Depth);
    if (InLoop && D.oneIn(2))
      If.Body.push_back(begin(D.pick({Stmt::Break, Stmt::Continue})));
    else if (D.oneIn(6))
      If.Body.push_back(leave());
    if (D.oneIn(2))
      If.Else = block(Depth);
    return If;
  }

  /// Only the loop itself writes \p Counter.
  Stmt loop(const std::string &Counter, unsigned Depth) {
    SaveAndRestore Inside(InLoop, true);
    Stmt While = begin(Stmt::While), Step = begin(Stmt::Set);
    While.Operands = {binary(Lt, {read(Counter), number(D.below(5))})};
    Step.Name = Counter;
    Step.Operands = {binary(Add, {read(Counter), number(1)})};
    While.Body = {Step};
    append_range(While.Body, block(Depth));
    return While;
  }

  Stmt select(unsigned Depth) {
    Stmt Switch = begin(Stmt::Switch);
    Switch.Operands = {binary(Rem, {value(randomInteger(D), 1), number(4)})};
    for (int64_t Value = D.pick({-2, 0}); Value < 3; ++Value) {
      SwitchArm &Arm = Switch.Arms.emplace_back();
      Arm.Values = {Value};
      if (D.oneIn(2))
        Arm.Values.push_back(++Value);
      Arm.Body = {assign()};
    }
    if (D.oneIn(2))
      Switch.Else = block(Depth);
    return Switch;
  }

  /// Nothing is ever thrown, but each way out must pass through the finally.
  Stmt attempt(unsigned Depth) {
    Stmt Try = begin(Stmt::Try), Never = begin(Stmt::If);
    Expr Same = leaf(ValueType::I32);
    Never.Operands = {binary(Ne, {Same, Same})};
    Never.Body = {begin(Stmt::Throw)};
    Never.Body[0].Operands = {Same};
    Try.Body = block(Depth);
    Try.Body.push_back(Never);
    Try.Body.push_back(branch(0));
    if (D.oneIn(2))
      Try.Handlers = {{.Type = {D.pick({ValueType::Void, ValueType::I32})},
                       .Body = block(0)}};
    if (Try.Handlers.empty() || D.oneIn(2))
      Try.Finally = block(0);
    return Try;
  }

  Block block(unsigned Depth) {
    size_t Outer = Around.Variables.size();
    Block Body;
    for (uint64_t Left = 1 + D.below(1 + Depth); Left--;) {
      uint64_t Choice = D.below(Depth ? 9 : 5);
      if (Choice == 0) {
        Body.push_back(let(randomType(D)));
      } else if (Choice == 1 && !Around.Callees.empty()) {
        Body.push_back(begin(Stmt::Evaluate));
        Body.back().Operands = {call(D.pick(Around.Callees))};
      } else if (Choice < 5) {
        Body.push_back(assign());
      } else if (Around.Exceptions && D.oneIn(3)) {
        Body.push_back(attempt(Depth - 1));
      } else if (Choice < 7) {
        Body.push_back(branch(Depth - 1));
      } else if (Choice == 7) {
        Body.push_back(let({randomInteger(D)}, /*IsCounter=*/true));
        Body.push_back(loop(Body.back().Name, Depth - 1));
      } else {
        Body.push_back(select(Depth - 1));
      }
    }
    Around.Variables.resize(Outer);
    return Body;
  }

  Dice &D;
  Kind Result;
  Surroundings Around;
  unsigned &Line;
  unsigned Locals = 0;
  bool InLoop = false;
};
} // namespace

Block randomBody(Dice &D, const FunctionDecl &F, Surroundings Around,
                 unsigned &Line) {
  return BodyMaker(D, F, std::move(Around), Line).body();
}

} // namespace irgate::cases
