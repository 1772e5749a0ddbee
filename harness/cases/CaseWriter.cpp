#include "irgate/harness/cases/CaseWriter.h"
#include "irgate/harness/support/Document.h"

#include <llvm/ADT/StringExtras.h>

#include <cmath>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

static std::string quote(StringRef Text) {
  std::string Quoted = "'";
  for (char C : Text)
    if (isPrint(C) && C != '\'' && C != '\\')
      Quoted += C;
    else
      Quoted += "\\x" + toHex(StringRef(&C, 1));
  return Quoted + "'";
}

static std::string spell(const Expr &E) {
  // join reads its range twice, which would double the work at each level.
  auto List = [&] {
    return join(to_vector(map_range(E.Operands, spell)), ", ");
  };
  auto Typed = [&](const std::string &Name, const std::string &Rest = "") {
    return Name + "(" + typeName(E.Type) + ", " + List() + Rest + ")";
  };
  auto Side = [](const Expr &Part) {
    return Part.Is == Expr::Binary ? "(" + spell(Part) + ")" : spell(Part);
  };
  switch (E.Is) {
  case Expr::Integer:
    return std::signbit(E.Fraction) ? "-0" : itostr(E.Whole);
  case Expr::Real:
    return spellReal(E.Fraction);
  case Expr::Bool:
    return E.Whole ? "true" : "false";
  case Expr::Null:
    return "null";
  case Expr::String:
    return quote(E.Text);
  case Expr::Aggregate:
    return "[" + List() + "]";
  case Expr::Read:
    return E.Text;
  case Expr::Address:
    return "&" + E.Text;
  case Expr::Load:
    return Typed("load");
  case Expr::Element:
    return Typed("element");
  case Expr::Field:
    return Typed("field", ", " + itostr(E.Whole));
  case Expr::Cast:
    return Typed("cast");
  case Expr::Binary:
    return Side(E.Operands[0]) + " " + OperatorNames[size_t(E.Op)].str() + " " +
           Side(E.Operands[1]);
  case Expr::Call:
    return E.Text + "(" + List() + ")";
  }
  llvm_unreachable("unknown expression");
}

namespace {
/// A JSON object that leaves out the members that have their default value.
struct Fields {
  Node All{Node::Kind::Object};

  template <typename T>
  Fields &add(const char *Key, const T &Value, const T &Default = T()) {
    if (Value != Default)
      All.set(Key, Node::of(Value));
    return *this;
  }

  /// Here the defaults are null and the empty object.
  Fields &add(const char *Key, Node Value) {
    if (Value.isObject() ? !Value.members().empty()
                         : Value.kind() != Node::Kind::Null)
      All.set(Key, std::move(Value));
    return *this;
  }

  template <typename Enum>
  Fields &choice(const char *Key, Enum Value, ArrayRef<StringRef> Names) {
    return add(Key, Names[size_t(Value)], Names[0]);
  }

  Fields &type(const char *Key, const ValueType &Type) {
    return add<std::string>(Key, typeName(Type), "void");
  }

  template <typename T, typename Writer>
  Fields &list(const char *Key, const std::vector<T> &Items, Writer Write) {
    Node List(Node::Kind::Array);
    append_range(List.children(), map_range(Items, Write));
    return Items.empty() ? *this : add(Key, std::move(List));
  }
};
} // namespace

static Node expression(const Expr &E) {
  return E.Is == Expr::Integer && !std::signbit(E.Fraction)
             ? Node::of(E.Whole)
             : Node::of(spell(E));
}

static Node statement(const Stmt &S);

static Node handler(const Handler &H) {
  return Fields()
      .type("type", H.Type)
      .add("name", H.Name)
      .add("filter", H.Filter)
      .list("body", H.Body, statement)
      .All;
}

static Node arm(const SwitchArm &A) {
  return Fields().add("values", A.Values).list("body", A.Body, statement).All;
}

static Node statement(const Stmt &S) {
  static constexpr const char *Heads[] = {
      "let",   "set",      "store",  "do",    "if",  "while",  "switch",
      "break", "continue", "return", "throw", "try", "seh_try"};
  Fields F;
  F.add("line", S.Line);
  Node First =
      S.Operands.empty() ? Node(Node::Kind::Array) : expression(S.Operands[0]);
  bool Names = S.Is == Stmt::Let || S.Is == Stmt::Set,
       Leaves = S.Is == Stmt::Break || S.Is == Stmt::Continue;
  F.add(Heads[S.Is], Names    ? Node::of(S.Name)
                     : Leaves ? Node::of(true)
                              : First);
  F.type("type", S.Type);
  if (Names && !S.Operands.empty())
    F.add("value", First);
  if (S.Is == Stmt::Store)
    F.add("at", expression(S.Operands[1]));
  const char *BodyKey = S.Is == Stmt::If      ? "then"
                        : S.Is == Stmt::While ? "body"
                                              : Heads[S.Is];
  F.list(BodyKey, S.Body, statement)
      .list("cases", S.Arms, arm)
      .list(S.Is == Stmt::If ? "else" : "default", S.Else, statement);
  if (S.Is == Stmt::SehTry && !S.Handlers.empty())
    F.All.set("except", handler(S.Handlers[0]));
  else
    F.list("catch", S.Handlers, handler);
  F.list("finally", S.Finally, statement);
  if (S.Allowed)
    F.add("allow", Node::of(map_range(*S.Allowed, typeName)));
  return F.All;
}

static Fields symbol(const SymbolDecl &D) {
  return Fields()
      .add("name", D.Name)
      .add("symbol", D.Symbol)
      .add("line", D.Line)
      .add("external", D.External)
      .add("public", D.Public, true)
      .add("weak", D.Weak)
      .choice("visibility", D.Visible, VisibilityNames)
      .add("section", D.Section);
}

static Node variable(const VariableDecl &V) {
  return symbol(V)
      .choice("kind", V.Kind, DeclKindNames)
      .add("type", typeName(V.Type))
      .add("init", V.Init ? expression(*V.Init) : Node())
      .add("common", V.Common)
      .add("read_only", V.ReadOnly)
      .add("volatile", V.Volatile)
      .choice("thread_local", V.ThreadLocal, TlsModelNames)
      .add("alignment", V.Alignment)
      .add("in_register", V.InRegister)
      .add("register", V.Register)
      .All;
}

static Node imported(const Import &I) { return Node::of(I.Module); }

static Node parameter(const Parameter &P) {
  return Node::of(typeName(P.Type) + (P.Name.empty() ? "" : " ") + P.Name);
}

static Node function(const FunctionDecl &F) {
  return symbol(F)
      .choice("role", F.Does, RoleNames)
      .choice("convention", F.Calls, ConventionNames)
      .add("template", F.Template)
      .type("result", F.Result)
      .list("parameters", F.Parameters, parameter)
      .add("variadic", F.Variadic)
      .list("imports", F.Imports, imported)
      .add("file", F.File)
      .list("body", F.Body, statement)
      .All;
}

static Node classOf(const ClassDecl &C) {
  return Fields()
      .add("name", C.Name)
      .choice("kind", C.Kind, ClassKindNames)
      .add("external", C.External)
      .All;
}

static Node modules(const Program &P) {
  Node All(Node::Kind::Array);
  for (const ModuleDecl &M : P.Modules)
    All.children().push_back(Fields()
                                 .add("name", M.Name)
                                 .add("file", M.File)
                                 .add("lines", M.Lines)
                                 .add("module_info", M.ModuleInfo, true)
                                 .add("external", M.External)
                                 .list("imports", M.Imports, imported)
                                 .list("variables", M.Variables, variable)
                                 .list("functions", M.Functions, function)
                                 .list("classes", M.Classes, classOf)
                                 .All);
  return All;
}

static Node options(const ProgramOptions &O) {
  const ProgramOptions Default;
  return Fields()
      .add("module_info", O.ModuleInfo, Default.ModuleInfo)
      .add("runtime_header_bytes", O.RuntimeHeaderBytes,
           Default.RuntimeHeaderBytes)
      .add("export", O.Export)
      .add("debug_info", O.DebugInfo)
      .add("coverage", O.Coverage)
      .add("minimum_coverage", O.MinimumCoverage)
      .add("instrument", O.Instrument)
      .add("instrument_file", O.InstrumentFile)
      .All;
}

static Node kernels(const Kernels &K) {
  const KernelOptions &O = K.Options, Default;
  Node Buffers(Node::Kind::Object);
  for (const DeviceBuffer &Buffer : O.Buffers)
    Buffers.set(Buffer.Name, Node::of(Buffer.Bytes));
  return Fields()
      .add("device", DeviceNames[size_t(O.For)].str())
      .add("cpu", O.CPU)
      .add("entry", O.Entry)
      .add("init", O.Init, Default.Init)
      .add("on_error", O.OnError, Default.OnError)
      .add("buffers", Buffers)
      .add("modules", modules(K.Device))
      .add("runtime", K.Runtime ? modules(*K.Runtime) : Node())
      .All;
}

void writeCase(raw_ostream &Out, const Case &C) {
  Node Root = Fields()
                  .add("description", C.Description)
                  .add("options", options(C.Program.Options))
                  .add("pipeline", C.Pipeline)
                  .add("facts", C.Facts)
                  .add("modules", modules(C.Program))
                  .add("kernels", C.Gpu ? kernels(*C.Gpu) : Node())
                  .All;
  Out << toJson(Root, 2) << '\n';
}

} // namespace irgate::cases
