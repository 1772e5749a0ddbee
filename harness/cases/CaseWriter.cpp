#include "irgate/harness/cases/CaseWriter.h"

#include <llvm/ADT/StringExtras.h>
#include <nlohmann/json.hpp>

#include <cmath>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

using Json = nlohmann::ordered_json;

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
    return Json(E.Fraction).dump();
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
/// A JSON object that takes only the members that say something.
struct Fields {
  Json All = Json::object();

  template <typename T>
  Fields &add(const char *Key, const T &Value, const T &Default = T()) {
    if (Value != Default)
      All[Key] = Value;
    return *this;
  }

  template <typename Enum>
  Fields &choice(const char *Key, Enum Value, ArrayRef<StringRef> Names) {
    return add(Key, Names[size_t(Value)].str(), Names[0].str());
  }

  Fields &type(const char *Key, const ValueType &Type) {
    return add<std::string>(Key, typeName(Type), "void");
  }

  template <typename T, typename Writer>
  Fields &list(const char *Key, const std::vector<T> &Items, Writer Write) {
    for (const T &Item : Items)
      All[Key].push_back(Write(Item));
    return *this;
  }
};
} // namespace

static Json expression(const Expr &E) {
  return E.Is == Expr::Integer && !std::signbit(E.Fraction) ? Json(E.Whole)
                                                            : Json(spell(E));
}

static Json statement(const Stmt &S);

static Json handler(const Handler &H) {
  return Fields()
      .type("type", H.Type)
      .add("name", H.Name)
      .add("filter", H.Filter)
      .list("body", H.Body, statement)
      .All;
}

static Json arm(const SwitchArm &A) {
  return Fields().add("values", A.Values).list("body", A.Body, statement).All;
}

static Json statement(const Stmt &S) {
  static constexpr const char *Heads[] = {
      "let",   "set",      "store",  "do",    "if",  "while",  "switch",
      "break", "continue", "return", "throw", "try", "seh_try"};
  Fields F;
  F.add("line", S.Line);
  Json First = S.Operands.empty() ? Json::array() : expression(S.Operands[0]);
  bool Names = S.Is == Stmt::Let || S.Is == Stmt::Set,
       Leaves = S.Is == Stmt::Break || S.Is == Stmt::Continue;
  F.All[Heads[S.Is]] = Names ? Json(S.Name) : Leaves ? Json(true) : First;
  F.type("type", S.Type);
  if (Names && !S.Operands.empty())
    F.All["value"] = First;
  if (S.Is == Stmt::Store)
    F.All["at"] = expression(S.Operands[1]);
  const char *BodyKey = S.Is == Stmt::If      ? "then"
                        : S.Is == Stmt::While ? "body"
                                              : Heads[S.Is];
  F.list(BodyKey, S.Body, statement)
      .list("cases", S.Arms, arm)
      .list(S.Is == Stmt::If ? "else" : "default", S.Else, statement);
  if (S.Is == Stmt::SehTry && !S.Handlers.empty())
    F.All["except"] = handler(S.Handlers[0]);
  else
    F.list("catch", S.Handlers, handler);
  F.list("finally", S.Finally, statement);
  if (S.Allowed) {
    F.All["allow"] = Json::array();
    F.list("allow", *S.Allowed, typeName);
  }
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

static Json variable(const VariableDecl &V) {
  return symbol(V)
      .choice("kind", V.Kind, DeclKindNames)
      .add("type", typeName(V.Type))
      .add("init", V.Init ? expression(*V.Init) : Json())
      .add("common", V.Common)
      .add("read_only", V.ReadOnly)
      .add("volatile", V.Volatile)
      .choice("thread_local", V.ThreadLocal, TlsModelNames)
      .add("alignment", V.Alignment)
      .add("in_register", V.InRegister)
      .add("register", V.Register)
      .All;
}

static Json imported(const Import &I) { return I.Module; }

static Json parameter(const Parameter &P) {
  return typeName(P.Type) + (P.Name.empty() ? "" : " ") + P.Name;
}

static Json function(const FunctionDecl &F) {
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

static Json classOf(const ClassDecl &C) {
  return Fields()
      .add("name", C.Name)
      .choice("kind", C.Kind, ClassKindNames)
      .add("external", C.External)
      .All;
}

static Json modules(const Program &P) {
  Json All = Json::array();
  for (const ModuleDecl &M : P.Modules)
    All.push_back(Fields()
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

static Json options(const ProgramOptions &O) {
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

static Json kernels(const Kernels &K) {
  const KernelOptions &O = K.Options, Default;
  Json Buffers;
  for (const DeviceBuffer &Buffer : O.Buffers)
    Buffers[Buffer.Name] = Buffer.Bytes;
  return Fields()
      .add("device", DeviceNames[size_t(O.For)].str())
      .add("cpu", O.CPU)
      .add("entry", O.Entry)
      .add("init", O.Init, Default.Init)
      .add("on_error", O.OnError, Default.OnError)
      .add("buffers", Buffers)
      .add("modules", modules(K.Device))
      .add("runtime", K.Runtime ? modules(*K.Runtime) : Json())
      .All;
}

void writeCase(raw_ostream &Out, const Case &C) {
  Out << Fields()
             .add("description", C.Description)
             .add("options", options(C.Program.Options), Json::object())
             .add("pipeline", C.Pipeline)
             .add("facts", C.Facts)
             .add("modules", modules(C.Program))
             .add("kernels", C.Gpu ? kernels(*C.Gpu) : Json())
             .All.dump(2)
      << '\n';
}

} // namespace irgate::cases
