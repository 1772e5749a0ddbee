#include "irgate/harness/cases/ProgramReader.h"
#include "irgate/core/emit/Emit.h"
#include "irgate/core/emit/Profile.h"
#include "irgate/harness/cases/Syntax.h"

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

/// Sets \p Value from the member \p Key of \p N, if it is there.
template <typename T> static void read(const Node &N, StringRef Key, T &Value) {
  Value = N.get<T>(Key, Value);
}

template <typename Enum>
static void read(const Node &N, StringRef Key, ArrayRef<StringRef> Names,
                 Enum &Value) {
  if (const Node *Member = N.find(Key))
    Value = Enum(Member->oneOf(Key, Names));
}

Origin ProgramReader::originOf(const Node &N) {
  Origins.push_back(&N);
  return Origins.size();
}

void ProgramReader::check(const Program &P, const Node &Whole) const {
  std::string Message;
  const Node *At = &Whole;
  handleAllErrors(checkProgram(P), [&](const ProgramError &E) {
    Message = E.Message;
    At = E.From ? Origins[E.From - 1] : At;
  });
  if (!Message.empty())
    At->fail(Message);
}

ProgramOptions ProgramReader::options(const Node &N, const Path &Folder) {
  N.allowKeys({"module_info", "runtime_header_bytes", "export", "debug_info",
               "coverage", "minimum_coverage", "instrument", "instrument_file",
               "profile"});
  ProgramOptions O{.From = originOf(N)};
  read(N, "module_info", O.ModuleInfo);
  read(N, "runtime_header_bytes", O.RuntimeHeaderBytes);
  read(N, "export", O.Export);
  read(N, "debug_info", O.DebugInfo);
  read(N, "coverage", O.Coverage);
  if (const Node *Minimum = N.find("minimum_coverage"))
    O.MinimumCoverage = Minimum->integer(0, 100);
  read(N, "instrument", O.Instrument);
  read(N, "instrument_file", O.InstrumentFile);
  if (const Node *File = N.find("profile"))
    O.Profile = File->take(loadProfile((Folder / File->string()).native()));
  return O;
}

std::vector<ModuleDecl> ProgramReader::modules(const Node &List) {
  std::vector<ModuleDecl> All;
  for (const Node &N : List.array())
    All.push_back(module(N));
  return All;
}

ModuleDecl ProgramReader::module(const Node &N) {
  N.allowKeys({"name", "file", "lines", "module_info", "external", "imports",
               "variables", "functions", "classes"});
  ModuleDecl M{.Name = N["name"].string(), .From = originOf(N["name"])};
  read(N, "file", M.File);
  if (const Node *Lines = N.find("lines"))
    M.Lines = Lines->integer(1, INT32_MAX);
  read(N, "module_info", M.ModuleInfo);
  read(N, "external", M.External);
  M.Imports = imports(N);
  for (const Node &V : N.list("variables"))
    M.Variables.push_back(variable(V));
  for (const Node &F : N.list("functions"))
    M.Functions.push_back(function(F));
  for (const Node &C : N.list("classes"))
    M.Classes.push_back(classOf(C));
  return M;
}

std::vector<Import> ProgramReader::imports(const Node &Owner) {
  std::vector<Import> All;
  for (const Node &N : Owner.list("imports"))
    All.push_back({N.string(), originOf(N)});
  return All;
}

void ProgramReader::symbol(const Node &N, SymbolDecl &D) {
  D.From = originOf(N);
  read(N, "name", D.Name);
  read(N, "symbol", D.Symbol);
  read(N, "external", D.External);
  read(N, "public", D.Public);
  read(N, "weak", D.Weak);
  read(N, "visibility", VisibilityNames, D.Visible);
  read(N, "section", D.Section);
  read(N, "line", D.Line);
}

VariableDecl ProgramReader::variable(const Node &N) {
  N.allowKeys({"name", "symbol", "external", "public", "weak", "visibility",
               "section", "line", "kind", "type", "init", "common", "read_only",
               "volatile", "thread_local", "alignment", "in_register",
               "register"});
  VariableDecl V;
  symbol(N, V);
  read(N, "kind", DeclKindNames, V.Kind);
  V.Type = readType(N["type"]);
  if (const Node *Init = N.find("init"))
    V.Init = expression(*Init);
  read(N, "common", V.Common);
  read(N, "read_only", V.ReadOnly);
  read(N, "volatile", V.Volatile);
  if (const Node *Model = N.find("thread_local"))
    V.ThreadLocal = TlsModel(
        Model->isString() ? Model->oneOf("thread-local model", TlsModelNames)
                          : Model->boolean());
  read(N, "alignment", V.Alignment);
  read(N, "in_register", V.InRegister);
  read(N, "register", V.Register);
  return V;
}

FunctionDecl ProgramReader::function(const Node &N) {
  N.allowKeys({"name", "symbol", "external", "public", "weak", "visibility",
               "section", "line", "role", "convention", "template", "result",
               "parameters", "variadic", "imports", "file", "body"});
  FunctionDecl F;
  F.Name = N["name"].string();
  symbol(N, F);
  read(N, "role", RoleNames, F.Does);
  read(N, "convention", ConventionNames, F.Calls);
  read(N, "template", F.Template);
  if (const Node *Result = N.find("result"))
    F.Result = readType(*Result);
  for (const Node &P : N.list("parameters"))
    F.Parameters.push_back(readParameter(P));
  read(N, "variadic", F.Variadic);
  F.Imports = imports(N);
  read(N, "file", F.File);
  F.Body = block(N, "body");
  return F;
}

ClassDecl ProgramReader::classOf(const Node &N) {
  if (N.isString())
    return {.Name = N.string(), .From = originOf(N)};
  N.allowKeys({"name", "kind", "external"});
  ClassDecl C{.Name = N["name"].string(), .From = originOf(N)};
  read(N, "kind", ClassKindNames, C.Kind);
  read(N, "external", C.External);
  return C;
}

} // namespace irgate::cases
