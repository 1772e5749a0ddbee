// Function bodies: a small typed tree, or a callback of the front end's.
//
// Nothing converts implicitly, except that a literal takes the type that its
// place asks for. Where none is asked for, it is an i32 or an f64.
#pragma once

#include "irgate/core/model/ValueType.h"

#include <llvm/Support/Error.h>

#include <functional>
#include <optional>

namespace llvm {
class Constant;
class Function;
class IRBuilderBase;
} // namespace llvm

namespace irgate::core {

/// A number by which the maker of a program knows one of its parts. It comes
/// back in a ProgramError. 0 is for none.
using Origin = uint32_t;

/// And, Or and Xor work on bits or on bools, and evaluate both sides.
enum class Operator : uint8_t {
  Add,
  Sub,
  Mul,
  Div,
  Rem,
  And,
  Or,
  Xor,
  Shl,
  Shr,
  Eq,
  Ne,
  Lt,
  Le,
  Gt,
  Ge
};
inline constexpr llvm::StringRef OperatorNames[] = {
    "+",  "-",  "*",  "/",  "%", "&",  "|", "^",
    "<<", ">>", "==", "!=", "<", "<=", ">", ">="};

/// A name in \c Text is a local, a member of this module, or a member of an
/// imported one with that module's name before it: "app.base.count".
struct Expr {
  enum Kind : uint8_t {
    Integer,   ///< Whole
    Real,      ///< Fraction
    Bool,      ///< Whole
    Null,      ///< A null ptr or fnptr.
    String,    ///< The address of the literal Text.
    Aggregate, ///< The elements or fields Operands; in initialisers only.
    Read,      ///< The value of the variable Text.
    Address,   ///< The address of the variable or function Text.
    Load,      ///< The Type at the address Operands[0].
    Element,   ///< Operands[0] plus Operands[1] times the size of Type.
    Field,     ///< The address of field Whole of the Type at Operands[0].
    Cast,      ///< Operands[0] as a Type.
    Binary,    ///< Operands[0] Op Operands[1].
    Call       ///< The function Text with the arguments Operands.
  };

  Kind Is = Integer;
  Operator Op = Operator::Add;
  int64_t Whole = 0;
  double Fraction = 0;
  std::string Text;
  ValueType Type;
  std::vector<Expr> Operands;
  Origin From = 0;

  /// An Integer where a real is asked for. The Fraction of a zero has its sign,
  /// so that -0 - x negates every real.
  double asReal() const { return Whole ? double(Whole) : Fraction; }
};

struct Stmt;
using Block = std::vector<Stmt>;

/// One case of a switch. It does not fall through.
struct SwitchArm {
  std::vector<int64_t> Values;
  Block Body;
  Origin From = 0;
};

struct Handler {
  ValueType Type;     ///< What it catches; void for everything.
  std::string Name;   ///< If not empty, a local that holds the caught value.
  std::string Filter; ///< In SehTry, the i32() function that decides, if any.
  Block Body;
  Origin From = 0;
};

struct Stmt {
  enum Kind : uint8_t {
    Let,   ///< The local Name of Type (if void, Operands[0]'s); zero or that.
    Set,   ///< The variable Name = Operands[0].
    Store, ///< Operands[0], a Type unless that is void, at Operands[1].
    Evaluate, ///< Operands[0], for its effect.
    If,       ///< Operands[0], Body, Else.
    While,    ///< Operands[0], Body.
    Switch,   ///< Operands[0], Arms, and Else as the default.
    Break,    ///< Leaves the innermost loop.
    Continue,
    Return, ///< With Operands[0], if there is one.
    Throw,  ///< Operands[0]; without it, the exception being handled.
    Try,    ///< Body, inside Handlers, inside Finally, inside Allowed.
    SehTry  ///< Windows' structured exceptions: Body, Handlers, Finally.
  };

  Kind Is = Evaluate;
  unsigned Line = 0; ///< 0 for none: such a statement is not counted.
  std::string Name;
  ValueType Type;
  std::vector<Expr> Operands;
  Block Body, Else, Finally;
  std::vector<SwitchArm> Arms;
  std::vector<Handler> Handlers;
  /// A filter: any other type that leaves the statement ends the program.
  std::optional<std::vector<ValueType>> Allowed;
  Origin From = 0;
};

struct FunctionDecl;
struct VariableDecl;

/// What a front end's callback gets. An address is good until the next call of
/// a method, since a definition may replace a declaration; its uses follow.
class BodyContext {
public:
  virtual llvm::Function &function() = 0;
  /// Starts in the entry block. If the last block is left open, a void function
  /// returns there.
  virtual llvm::IRBuilderBase &builder() = 0;
  /// Starts a statement: sets the debug location and counts it for coverage.
  virtual llvm::Error startLine(unsigned Line) = 0;
  /// The address of a pooled string literal.
  virtual llvm::Constant *string(llvm::StringRef Text) = 0;
  /// The function or variable called \p Name, as in an Expr.
  virtual llvm::Expected<llvm::Constant *> symbol(llvm::StringRef Name) = 0;
  /// Adds a member to the module, such as a template instance, and returns its
  /// address. A function's body is emitted after this one.
  virtual llvm::Expected<llvm::Constant *> add(FunctionDecl Member) = 0;
  virtual llvm::Expected<llvm::Constant *> add(VariableDecl Member) = 0;

protected:
  ~BodyContext() = default;
};

using BodyCallback = std::function<llvm::Error(BodyContext &)>;

} // namespace irgate::core
