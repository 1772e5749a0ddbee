#include "irgate/harness/execute/Interpreter.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Twine.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/SaveAndRestore.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::execute {

using core::Operator;

/// What an emulator, and a microcontroller's stack, can be asked to do. A step
/// is a statement or a scalar of new memory.
constexpr uint64_t MostSteps = 200'000;
constexpr unsigned MostDepth = 64;

void forEachStatement(const Block &Body,
                      function_ref<void(const Stmt &)> Visit) {
  for (const Stmt &S : Body) {
    Visit(S);
    for (const Block *Nested : {&S.Body, &S.Else, &S.Finally})
      forEachStatement(*Nested, Visit);
    for (const SwitchArm &Arm : S.Arms)
      forEachStatement(Arm.Body, Visit);
    for (const Handler &Catch : S.Handlers)
      forEachStatement(Catch.Body, Visit);
  }
}

bool isCounted(const Stmt &S) { return S.Line && S.Is < Stmt::Try; }

std::string fileOf(const ModuleDecl &M) {
  std::string Default = M.Name;
  std::ranges::replace(Default, '.', '/');
  return M.File.empty() ? Default + ".d" : M.File;
}

bool isInOwnFile(FunctionRef F) {
  return F.Decl->File.empty() || F.Decl->File == fileOf(*F.Module);
}

/// Declarations of one name, or of one assembler name, are one symbol.
template <typename DeclT>
static StringMap<Member<DeclT>> index(const Program &P,
                                      std::vector<DeclT> ModuleDecl::*List) {
  StringMap<Member<DeclT>> ByName, BySymbol;
  for (const ModuleDecl &M : P.Modules)
    for (const DeclT &Decl : M.*List) {
      Member<DeclT> Each{&M, &Decl};
      if (auto &Known = ByName[Each.name()]; !Known.Decl || Each.isDefined())
        Known = Each;
      if (Each.isDefined() && !Each.plainSymbol().empty())
        BySymbol[Each.plainSymbol()] = Each;
    }
  for (auto &Entry : ByName)
    if (auto Shared = BySymbol.lookup(Entry.second.plainSymbol()); Shared.Decl)
      Entry.second = Shared;
  return ByName;
}

template <typename DeclT>
static Member<DeclT> lookUp(const StringMap<Member<DeclT>> &Index,
                            StringRef Name, const ModuleDecl &From) {
  Member<DeclT> Own = Index.lookup((From.Name + "." + Name).str());
  return Own.Decl ? Own : Index.lookup(Name);
}

/// Saturates, so that a huge array is refused and not made.
static uint64_t scalarsIn(const ValueType &Type) {
  if (!Type.isAggregate())
    return 1;
  uint64_t Sum = 0;
  for (const ValueType &Part : Type.Parts)
    Sum = SaturatingAdd(Sum, scalarsIn(Part));
  return Type.Is == ValueType::Array ? SaturatingMultiply(Sum, Type.Count)
                                     : Sum;
}

static uint64_t placeOfPart(const ValueType &Type, uint64_t Index) {
  if (Type.Is == ValueType::Array)
    return Index * scalarsIn(Type.Parts[0]);
  uint64_t Place = 0;
  for (const ValueType &Part : ArrayRef(Type.Parts).take_front(Index))
    Place += scalarsIn(Part);
  return Place;
}

static void appendZero(std::vector<Scalar> &To, const ValueType &Type) {
  if (!Type.isAggregate())
    return To.push_back({Type.Is});
  if (scalarsIn(Type) == 0)
    return;
  for (uint64_t I = Type.Is == ValueType::Array ? Type.Count : 1; I--;)
    for (const ValueType &Part : Type.Parts)
      appendZero(To, Part);
}

static Scalar &dereference(const Scalar &Pointer, ValueType::Kind Type) {
  if (!Pointer.Object || uint64_t(Pointer.Whole) >= Pointer.Object->size())
    giveUp("it reaches outside an object");
  Scalar &Found = (*Pointer.Object)[Pointer.Whole];
  if (Found.Type != Type)
    giveUp("it uses an aggregate or an outside address as a value, or one type "
           "as another");
  return Found;
}

Interpreter::Interpreter(const Program &P, const core::Target &T,
                         std::function<void(FunctionRef)> OnCall)
    : Math(T.pointerBits()),
      LinksFrames(T.Triple.isWindowsMSVCEnvironment() && T.Triple.isX86_32()),
      OnCall(std::move(OnCall)), Functions(index(P, &ModuleDecl::Functions)),
      Variables(index(P, &ModuleDecl::Variables)) {}

Interpreter::Object &Interpreter::allocate(const ValueType &Type) {
  Steps = SaturatingAdd(Steps, scalarsIn(Type));
  if (Steps > MostSteps)
    giveUp("it needs too much memory");
  appendZero(Memory.emplace_back(), Type);
  return Memory.back();
}

void Interpreter::initialize(Scalar *At, const ValueType &Type,
                             const Expr &Value, Frame &In) {
  if (Value.Is == Expr::Aggregate) {
    for (auto [I, Part] : enumerate(Value.Operands))
      initialize(At + placeOfPart(Type, I),
                 Type.Parts[Type.Is == ValueType::Array ? 0 : I], Part, In);
  } else if (Type.isAggregate()) {
    if (Value.Is != Expr::String)
      giveUp("it copies an aggregate");
    for (char Byte : StringRef(Value.Text).take_front(Type.Count))
      *At++ = Math.integer(ValueType::I8, Byte);
  } else {
    *At = evaluate(Value, Type.Is, In);
  }
}

Interpreter::Object &Interpreter::storageOf(VariableRef Variable) {
  const VariableDecl &V = *Variable.Decl;
  if (!Variable.isDefined() || V.InRegister)
    giveUp("it uses " + Variable.name() + ", which the case does not define");
  Object *&Storage =
      Globals[{&V, V.ThreadLocal == TlsModel::None ? 0 : Thread}];
  if (!Storage) {
    Storage = &allocate(V.Type);
    Frame Scope{Variable.Module};
    if (V.Init)
      initialize(Storage->data(), V.Type, *V.Init, Scope);
  }
  return *Storage;
}

Scalar Interpreter::valueOf(VariableRef Variable) {
  return storageOf(Variable).front();
}

Interpreter::Place Interpreter::find(StringRef Name, const Frame &In) {
  for (const auto &[Local, Where] : reverse(In.Locals))
    if (Local == Name)
      return Where;
  VariableRef Variable = lookUp(Variables, Name, *In.Module);
  if (!Variable.Decl)
    giveUp("it takes the address of the function " + Name);
  return {&storageOf(Variable), Variable.Decl->Type.Is};
}

static bool isLiteral(const Expr &E) {
  if (E.Is == Expr::Binary && E.Op < Operator::Eq)
    return all_of(E.Operands, isLiteral);
  return E.Is == Expr::Integer || E.Is == Expr::Real || E.Is == Expr::Null;
}

Scalar Interpreter::evaluateBinary(const Expr &E, Kind Wanted, Frame &In) {
  if (E.Op >= Operator::Eq)
    Wanted = ValueType::Void;
  // A literal has no effect, so it can wait for the type of the other side.
  bool RightFirst =
      isLiteral(E.Operands[0]) &&
      (!isLiteral(E.Operands[1]) || E.Operands[1].Is == Expr::Real);
  Scalar First = evaluate(E.Operands[RightFirst], Wanted, In);
  Scalar Second = evaluate(E.Operands[!RightFirst], First.Type, In);
  return RightFirst ? Math.combine(E.Op, Second, First)
                    : Math.combine(E.Op, First, Second);
}

Scalar Interpreter::evaluateCall(const Expr &E, Frame &In) {
  FunctionRef Callee = lookUp(Functions, E.Text, *In.Module);
  if (!Callee.Decl)
    giveUp("it calls through the pointer " + E.Text);
  ArrayRef<Parameter> Parameters = Callee.Decl->Parameters;
  std::vector<Scalar> Arguments;
  for (auto [I, Argument] : enumerate(E.Operands))
    Arguments.push_back(evaluate(
        Argument, I < Parameters.size() ? Parameters[I].Type.Is : Kind(), In));
  return call(Callee, Arguments);
}

Scalar Interpreter::evaluate(const Expr &E, Kind Wanted, Frame &In) {
  auto Operand = [&](size_t I, Kind Type) {
    return evaluate(E.Operands[I], Type, In);
  };
  switch (E.Is) {
  case Expr::Integer:
    if (isReal(Wanted))
      return exactReal(Wanted, E.Whole ? static_cast<long double>(E.Whole)
                                       : E.Fraction);
    return Math.integer(ValueType{Wanted}.isInteger() ? Wanted : ValueType::I32,
                        E.Whole);
  case Expr::Real:
    if (Wanted == ValueType::F32)
      return {Wanted, 0, float(E.Fraction)};
    return {ValueType::F64, 0, E.Fraction};
  case Expr::Bool:
    return Math.integer(ValueType::Bool, E.Whole);
  case Expr::Null:
    return {Wanted == ValueType::FnPtr ? Wanted : ValueType::Ptr};
  case Expr::String: {
    ValueType Type{ValueType::Array, E.Text.size() + 1, {{ValueType::I8}}};
    Object &Text = allocate(Type);
    initialize(Text.data(), Type, E, In);
    return {ValueType::Ptr, 0, 0, &Text};
  }
  case Expr::Aggregate:
    giveUp("it uses an aggregate as a value");
  case Expr::Read: {
    Place Variable = find(E.Text, In);
    return dereference({ValueType::Ptr, 0, 0, Variable.Storage}, Variable.Type);
  }
  case Expr::Address:
    return {ValueType::Ptr, 0, 0, find(E.Text, In).Storage};
  case Expr::Load:
    return dereference(Operand(0, ValueType::Ptr), E.Type.Is);
  case Expr::Element: {
    Scalar Pointer = Operand(0, ValueType::Ptr);
    Pointer.Whole = uint64_t(Pointer.Whole) +
                    Operand(1, ValueType::Word).Whole * scalarsIn(E.Type);
    return Pointer;
  }
  case Expr::Field: {
    Scalar Pointer = Operand(0, ValueType::Ptr);
    Pointer.Whole = Pointer.Whole + placeOfPart(E.Type, E.Whole);
    return Pointer;
  }
  case Expr::Cast:
    if (E.Operands[0].Is == Expr::Integer)
      return Math.cast(Operand(0, ValueType::I64), E.Type.Is);
    return Math.cast(Operand(0, ValueType::Void), E.Type.Is);
  case Expr::Binary:
    return evaluateBinary(E, Wanted, In);
  case Expr::Call:
    return evaluateCall(E, In);
  }
  llvm_unreachable("unknown expression");
}

void Interpreter::declare(const Stmt &Let, Frame &In) {
  Place Local{nullptr, Let.Type.Is};
  if (Let.Operands.empty() || Let.Type.isAggregate()) {
    Local.Storage = &allocate(Let.Type);
    if (!Let.Operands.empty())
      initialize(Local.Storage->data(), Let.Type, Let.Operands[0], In);
  } else {
    Scalar Value = evaluate(Let.Operands[0], Let.Type.Is, In);
    Local = {&Memory.emplace_back(1, Value), Value.Type};
  }
  In.Locals.emplace_back(Let.Name, Local);
}

Interpreter::Flow Interpreter::run(const Stmt &S, Frame &In) {
  auto Operand = [&](size_t I, Kind Type) {
    return evaluate(S.Operands[I], Type, In);
  };
  auto Count = [&] {
    if (isCounted(S) && isInOwnFile({In.Module, In.Function}))
      ++Counts[{In.Module, S.Line}];
  };
  Count();
  switch (S.Is) {
  case Stmt::Let:
    declare(S, In);
    return Flow::Next;
  case Stmt::Set: {
    Place Variable = find(S.Name, In);
    Scalar Value = Operand(0, Variable.Type);
    dereference({ValueType::Ptr, 0, 0, Variable.Storage}, Value.Type) = Value;
    return Flow::Next;
  }
  case Stmt::Store: {
    Scalar Value = Operand(0, S.Type.Is);
    dereference(Operand(1, ValueType::Ptr), Value.Type) = Value;
    return Flow::Next;
  }
  case Stmt::Evaluate:
    Operand(0, ValueType::Void);
    return Flow::Next;
  case Stmt::If:
    return run(Operand(0, ValueType::Bool).Whole ? S.Body : S.Else, In);
  case Stmt::While:
    // As in LDC, the line counts each test of the condition.
    for (; Operand(0, ValueType::Bool).Whole; Count())
      if (Flow End = run(S.Body, In); End == Flow::Break || End == Flow::Return)
        return End == Flow::Break ? Flow::Next : End;
    return Flow::Next;
  case Stmt::Switch: {
    Scalar Value = Operand(0, ValueType::Void);
    for (const SwitchArm &Arm : S.Arms)
      for (int64_t Label : Arm.Values)
        if (Math.integer(Value.Type, Label).Whole == Value.Whole)
          return run(Arm.Body, In);
    return run(S.Else, In);
  }
  case Stmt::Break:
    return Flow::Break;
  case Stmt::Continue:
    return Flow::Continue;
  case Stmt::Return:
    if (!S.Operands.empty())
      In.Result = Operand(0, In.Function->Result.Is);
    return Flow::Return;
  case Stmt::Throw:
    giveUp("it throws, and the runtime has no unwinder");
  case Stmt::Try:
  case Stmt::SehTry: {
    Flow End = run(S.Body, In);
    run(S.Finally, In);
    return End;
  }
  }
  llvm_unreachable("unknown statement");
}

Interpreter::Flow Interpreter::run(const Block &Body, Frame &In) {
  Steps += 1 + Body.size();
  if (Steps > MostSteps)
    giveUp("it runs for too long");
  size_t Outer = In.Locals.size();
  Flow End = Flow::Next;
  for (const Stmt &S : Body)
    if (End = run(S, In); End != Flow::Next)
      break;
  // A pointer that outlives its local then finds nothing.
  for (; In.Locals.size() > Outer; In.Locals.pop_back())
    In.Locals.back().second.Storage->clear();
  return End;
}

Scalar Interpreter::call(FunctionRef Function, ArrayRef<Scalar> Arguments) {
  if (!Function.isDefined())
    Function = Functions.lookup(Function.name());
  const FunctionDecl &F = *Function.Decl;
  if (!Function.isDefined() || F.Callback)
    giveUp("it calls " + Function.name() + ", which the case does not define");
  if (LinksFrames)
    forEachStatement(F.Body, [&](const Stmt &S) {
      if (S.Is >= Stmt::Try)
        giveUp(Function.name() + " needs Windows' chain of handlers");
    });
  SaveAndRestore Deeper(Depth, Depth + 1);
  if (Depth > MostDepth)
    giveUp("its calls nest too deeply");

  OnCall(Function);
  Frame In{Function.Module, &F};
  for (auto [Formal, Value] : zip(F.Parameters, Arguments))
    In.Locals.emplace_back(Formal.Name,
                           Place{&Memory.emplace_back(1, Value), Value.Type});
  run(F.Body, In);
  for (auto &Local : In.Locals)
    Local.second.Storage->clear();
  if (In.Result.Type != F.Result.Is)
    giveUp(Function.name() + " ends without a result");
  return In.Result;
}

} // namespace irgate::execute
