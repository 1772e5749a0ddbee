// The one file that knows Z3.
#include "irgate/harness/prove/Proof.h"
#include "irgate/harness/prove/solve/Solver.h"

#include <llvm/ADT/StringExtras.h>

#include <z3++.h>

using namespace llvm;

namespace irgate::prove {

struct Oracle::Context : z3::context {
  /// Z3 counts for the whole context.
  uint64_t Spent = 0;
};

Oracle::Oracle(uint64_t Budget) : Left(Budget) {}
Oracle::~Oracle() = default;

std::string solverVersion() { return Z3_get_full_version(); }

namespace {

/// A query as a formula of bit vectors alone. Each use of an unknown function
/// is a variable, which is equal to another where their operands are.
class Formula {
public:
  Formula(z3::context &Z, const Terms &T, const Query &Q)
      : Z(Z), T(T), Q(Q), Assertions(Z) {
    for (Term Each : Q.Conditions)
      Assertions.push_back(truth(Each));
    for (auto [Read, Value] : Q.Equations)
      Assertions.push_back(of(Read) == of(Value));
    for (Term Each : Q.Shown)
      of(Each);
  }

  const z3::expr_vector &assertions() const { return Assertions; }

  Counterexample read(const z3::model &Model) const {
    Counterexample Found{.Leaves = Leaves, .IsDoubtful = HasUnknownArithmetic};
    for (const auto &[Each, Expression] : Made) {
      z3::expr Value = Model.eval(Expression, /*model_completion=*/true);
      Found.Values[Each] =
          Value.is_bool()
              ? APInt(1, Value.is_true())
              : APInt(T.width(Each), Z3_get_numeral_string(Z, Value), 10);
    }
    return Found;
  }

private:
  z3::expr number(const APInt &Bits) {
    return Z.bv_val(toString(Bits, 10, false).c_str(), Bits.getBitWidth());
  }
  z3::expr truth(Term Each) { return of(Each); }
  z3::expr bits(Term Each) {
    return T.width(Each) == 1
               ? z3::ite(of(Each), Z.bv_val(1, 1), Z.bv_val(0, 1))
               : of(Each);
  }

  /// A term of one bit is a truth value.
  z3::expr of(Term Each) {
    if (auto Found = Made.find(Each); Found != Made.end())
      return Found->second;
    z3::expr Result = translate(Each);
    if (T.width(Each) == 1 && !Result.is_bool())
      Result = Result == Z.bv_val(1, 1);
    Made.insert({Each, Result});
    return Result;
  }

  z3::expr variable(Term Each) {
    unsigned Width = T.width(Each);
    Leaves.push_back(Each);
    HasUnknownArithmetic |=
        T.sortOf(Each) == Sort::Undef ||
        (T.is(Each, Op::Variable) && T.nameOf(Each).contains("result @llvm."));
    return Z.constant(Z.int_symbol(int(Each)),
                      Width == 1 ? Z.bool_sort() : Z.bv_sort(Width));
  }

  z3::expr unknownFunction(Term Each) {
    Node N = T[Each], Shape = N;
    HasUnknownArithmetic |= N.Is != Op::Read && T.sortOf(Each) != Sort::Poison;
    for (Term &Operand : Shape.Operands)
      if (T.width(Operand) != 0) {
        of(Operand);
        Operand = T.width(Operand);
      }
    z3::expr Result = variable(Each);
    bool Commutes = N.Is == Op::Mul || T.sortOf(Each) == Sort::Commutative;
    for (Term Other : Uses[Shape]) {
      auto Same = [&](unsigned Here, unsigned There) {
        Term A = N.Operands[Here], B = T[Other].Operands[There];
        return A == B ? Z.bool_val(true) : of(A) == of(B);
      };
      z3::expr Agree = Same(0, 0) && Same(1, 1);
      if (Commutes)
        Agree = Agree || (Same(0, 1) && Same(1, 0));
      Assertions.push_back(
          z3::implies(Agree && Same(2, 2), Result == of(Other)));
    }
    Uses[Shape].push_back(Each);
    return Result;
  }

  z3::expr overflow(const Node &N) {
    auto Kind = Wrap(N.Detail);
    bool Signed =
        Kind == Wrap::SAdd || Kind == Wrap::SSub || Kind == Wrap::SMul;
    Term First = N.Operands[0], Second = N.Operands[1];
    if (Kind >= Wrap::SMul && T.valueOf(First))
      std::swap(First, Second);
    z3::expr A = bits(First), B = bits(Second);
    unsigned Width = T.width(First);
    if (const APInt *By = T.valueOf(Second);
        Kind >= Wrap::SMul && By && By->isStrictlyPositive())
      return Signed ? A > number(APInt::getSignedMaxValue(Width).sdiv(*By)) ||
                          A < number(APInt::getSignedMinValue(Width).sdiv(*By))
                    : z3::ugt(A, number(APInt::getMaxValue(Width).udiv(*By)));
    auto Apply = [&](const z3::expr &X, const z3::expr &Y) {
      return Kind >= Wrap::SMul ? X * Y : Kind >= Wrap::SSub ? X - Y : X + Y;
    };
    auto Wide = [&](const z3::expr &X) {
      unsigned More = Kind >= Wrap::SMul ? Width : 1;
      return Signed ? z3::sext(X, More) : z3::zext(X, More);
    };
    return Apply(Wide(A), Wide(B)) != Wide(Apply(A, B));
  }

  z3::expr multiple(const z3::expr &A, const APInt &Factor) {
    if (Factor.isPowerOf2())
      return z3::shl(A, int(Factor.logBase2()));
    return Factor.isNegative() ? -multiple(A, -Factor) : A * number(Factor);
  }

  bool isCostly(const Node &N) const {
    bool IsProduct =
        N.Is == Op::Mul || (N.Is == Op::Wraps && Wrap(N.Detail) >= Wrap::SMul);
    if (IsProduct)
      return !T.valueOf(N.Operands[0]) && !T.valueOf(N.Operands[1]);
    return N.Is >= Op::UDiv && N.Is <= Op::SRem;
  }

  z3::expr translate(Term Each) {
    Node N = T[Each];
    auto [First, Second, Third] = N.Operands;
    if (const APInt *Value = T.valueOf(Each))
      return N.Width == 1 ? Z.bool_val(Each == True) : number(*Value);
    if (!Q.Opened.contains(Each))
      return variable(Each);
    if (N.Is == Op::Read || N.Is == Op::Apply || (isCostly(N) && !Q.Multiplies))
      return unknownFunction(Each);
    if (N.Is == Op::Choose || N.Is == Op::Decide || N.Is == Op::Gate) {
      z3::expr If = truth(First), Then = of(Second);
      return z3::ite(If, Then, of(Third));
    }
    if (N.Is == Op::Either) {
      z3::expr A = truth(First);
      return A || truth(Second);
    }
    if (N.Is == Op::Wraps)
      return overflow(N);

    z3::expr A = bits(First), B = bits(Second);
    switch (N.Is) {
    case Op::Add:
      return A + B;
    case Op::Mul:
      return T.valueOf(Second) ? multiple(A, *T.valueOf(Second)) : A * B;
    case Op::UDiv:
      return z3::udiv(A, B);
    case Op::SDiv:
      return A / B;
    case Op::URem:
      return z3::urem(A, B);
    case Op::SRem:
      return z3::srem(A, B);
    case Op::Shl:
      return z3::shl(A, B);
    case Op::LShr:
      return z3::lshr(A, B);
    case Op::AShr:
      return z3::ashr(A, B);
    case Op::And:
      return A & B;
    case Op::Or:
      return A | B;
    case Op::Xor:
      return A ^ B;
    case Op::Extract:
      return A.extract(N.Detail + N.Width - 1, N.Detail);
    case Op::Concat:
      return z3::concat(A, B);
    case Op::ZExt:
      return z3::zext(A, N.Width - T.width(First));
    case Op::SExt:
      return z3::sext(A, N.Width - T.width(First));
    case Op::Equal:
      return A == B;
    case Op::ULess:
      return z3::ult(A, B);
    default:
      return A < B;
    }
  }

  z3::context &Z;
  const Terms &T;
  const Query &Q;
  z3::expr_vector Assertions;
  MapVector<Term, z3::expr> Made;
  DenseMap<Node, std::vector<Term>, NodeKeys> Uses;
  std::vector<Term> Leaves;
  bool HasUnknownArithmetic = false;
};

} // namespace

static uint64_t resourcesSpent(const z3::solver &Asked) {
  z3::stats Counts = Asked.statistics();
  for (unsigned At = 0; At < Counts.size(); ++At)
    if (Counts.key(At) == "rlimit count")
      return Counts.is_uint(At) ? Counts.uint_value(At)
                                : uint64_t(Counts.double_value(At));
  return 0;
}

Oracle::Answer Oracle::ask(const Terms &T, const Query &Q, uint64_t Limit,
                           Counterexample *Found) {
  // What a query costs before Z3 begins to count.
  constexpr uint64_t Overhead = 5'000;
  if (Left < Overhead)
    return GaveUp;
  if (!Z3)
    Z3 = std::make_unique<Context>();
  Formula Asked(*Z3, T, Q);
  z3::solver Checker(*Z3, z3::solver::simple());
  Checker.set("relevancy", 0U);
  Z3->set("rlimit", int(std::min(Limit, Left)));
  Checker.add(Asked.assertions());
  z3::check_result Said = Checker.check();
  uint64_t Now = resourcesSpent(Checker);
  Left -= std::min(Left, Overhead + Now - std::exchange(Z3->Spent, Now));
  if (Said == z3::sat && Found)
    *Found = Asked.read(Checker.get_model());
  return Said == z3::unsat ? Impossible : Said == z3::sat ? Possible : GaveUp;
}

} // namespace irgate::prove
