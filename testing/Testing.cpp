#include "irgate/testing/Testing.h"

#include <llvm/Support/Process.h>

using namespace llvm;

void irgate::PrintTo(const ProcessResult &Result, std::ostream *Out) {
  *Out << Result.ending() << "\n--- stdout\n"
       << Result.Out.substr(0, 6000) << "--- stderr\n"
       << Result.Err.substr(0, 6000);
}

namespace irgate::test {

void must(Error Result) {
  if (Result)
    throw std::runtime_error(toString(std::move(Result)));
}

std::string errorOf(Error Result) { return toString(std::move(Result)); }

std::string missingTool(std::initializer_list<StringRef> Tools) {
  for (StringRef Tool : Tools)
    if (!findTool(Tool))
      return Tool.str();
  return "";
}

bool inCI() { return !sys::Process::GetEnv("CI").value_or("").empty(); }

Sandbox::Sandbox() : Dir(must(ScratchDir::create("irgate test"))) {}

Path Sandbox::path(const Path &Relative) const {
  return Relative.empty() ? Dir.path() : Dir.path() / Relative;
}

std::string Sandbox::write(const Path &Relative, StringRef Text) const {
  must(writeFile(path(Relative), Text));
  return path(Relative);
}

std::string Sandbox::read(const Path &Relative) const {
  return must(readFile(path(Relative)));
}

nlohmann::json Sandbox::readJson(const Path &Relative) const {
  return nlohmann::json::parse(read(Relative));
}

ProcessResult Sandbox::run(Arguments Command,
                           const Arguments &Environment) const {
  Command[0] = findTool(Command[0]).value_or(Command[0]);
  return must(runProcess(
      Command,
      {.Directory = path(), .Environment = Environment, .EndsDaemons = true}));
}

std::string Sandbox::mustRun(const Arguments &Command) const {
  ProcessResult Result = run(Command);
  if (!Result.ok())
    throw std::runtime_error(quoteCommand(Command) + " " +
                             ::testing::PrintToString(Result));
  return Result.Out;
}

ProcessResult Sandbox::irgate(Arguments Command,
                              const Arguments &Environment) const {
  Command.insert(Command.begin(), buildPath("irgate"));
  return run(Command, Environment);
}

std::string Sandbox::schemaErrors(StringRef Name, const Path &Relative) const {
  // Debian's python3-jsonschema, by its full path: another Python on PATH may
  // not have the module.
  Path Schema = sourcePath("reports") / (Name + ".schema.json").str();
  ProcessResult Result =
      run({"/usr/bin/jsonschema", "--instance", Relative, Schema});
  return Result.ok() ? "" : ::testing::PrintToString(Result);
}

} // namespace irgate::test
