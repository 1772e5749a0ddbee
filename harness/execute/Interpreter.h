// Running a case's bodies as the description defines them, so that a program
// made from the emitted IR has something independent to be compared with.
#pragma once

#include "irgate/core/model/Program.h"
#include "irgate/core/target/Target.h"
#include "irgate/harness/execute/Arithmetic.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/StringMap.h>

#include <deque>
#include <map>

namespace irgate::execute {

/// A function or a variable, and the module that has it.
template <typename DeclT> struct Member {
  const core::ModuleDecl *Module = nullptr;
  const DeclT *Decl = nullptr;

  std::string name() const { return Module->Name + "." + Decl->Name; }
  bool isDefined() const { return !Module->External && !Decl->External; }
  /// The assembler name, unless that is the mangled name.
  llvm::StringRef plainSymbol() const {
    if constexpr (std::is_same_v<DeclT, core::FunctionDecl>)
      if (Decl->Symbol.empty() && Decl->Calls != core::Convention::D)
        return Decl->Name;
    return Decl->Symbol;
  }
};
using FunctionRef = Member<core::FunctionDecl>;
using VariableRef = Member<core::VariableDecl>;

/// Calls \p Visit on each statement of \p Body, the nested ones too.
void forEachStatement(const core::Block &Body,
                      llvm::function_ref<void(const core::Stmt &)> Visit);

// Coverage counts these statements, in these functions, and names this file.
bool isCounted(const core::Stmt &S);
bool isInOwnFile(FunctionRef F);
std::string fileOf(const core::ModuleDecl &M);

/// Memory is not bytes: an object is the row of its scalars, and a pointer is a
/// place in that row. Whatever would reinterpret bytes is Unpredictable.
class Interpreter {
public:
  /// \p OnCall is told of each function as it is entered.
  Interpreter(const core::Program &P, const core::Target &T,
              std::function<void(FunctionRef)> OnCall);

  Scalar call(FunctionRef Function, llvm::ArrayRef<Scalar> Arguments);
  /// The first scalar of a variable, as the current thread sees it.
  Scalar valueOf(VariableRef Variable);
  /// How many statements on this line of \p M have begun.
  uint32_t count(const core::ModuleDecl &M, unsigned Line) const {
    return Counts.lookup({&M, Line});
  }

  unsigned Thread = 0;

private:
  using Object = std::vector<Scalar>;
  using Kind = core::ValueType::Kind;
  enum class Flow { Next, Break, Continue, Return };
  struct Place {
    Object *Storage;
    Kind Type;
  };
  struct Frame {
    const core::ModuleDecl *Module;
    const core::FunctionDecl *Function = nullptr;
    std::vector<std::pair<llvm::StringRef, Place>> Locals;
    Scalar Result;
  };

  Flow run(const core::Block &Body, Frame &In);
  Flow run(const core::Stmt &S, Frame &In);
  void declare(const core::Stmt &Let, Frame &In);
  Scalar evaluate(const core::Expr &E, Kind Wanted, Frame &In);
  Scalar evaluateBinary(const core::Expr &E, Kind Wanted, Frame &In);
  Scalar evaluateCall(const core::Expr &E, Frame &In);
  Place find(llvm::StringRef Name, const Frame &In);
  Object &storageOf(VariableRef Variable);
  Object &allocate(const core::ValueType &Type);
  void initialize(Scalar *At, const core::ValueType &Type,
                  const core::Expr &Value, Frame &In);

  Arithmetic Math;
  unsigned Depth = 0;
  /// Whether a function with a try needs the system even if nothing is thrown.
  bool LinksFrames;
  uint64_t Steps = 0;
  std::function<void(FunctionRef)> OnCall;
  /// By qualified name: the definition, if the program has one.
  llvm::StringMap<FunctionRef> Functions;
  llvm::StringMap<VariableRef> Variables;
  std::deque<Object> Memory;
  std::map<std::pair<const core::VariableDecl *, unsigned>, Object *> Globals;
  llvm::DenseMap<std::pair<const core::ModuleDecl *, unsigned>, uint32_t>
      Counts;
};

} // namespace irgate::execute
