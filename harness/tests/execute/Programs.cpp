#include "Programs.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TargetParser/Host.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::test {

ModuleDecl speaker(std::string Name, std::vector<Role> Roles,
                   const Lines &Imports) {
  ModuleDecl M{.Name = std::move(Name)};
  for (const std::string &Imported : Imports)
    M.Imports.push_back({Imported});
  FunctionDecl &Puts = M.Functions.emplace_back();
  Puts.Name = "puts";
  Puts.External = true;
  Puts.Calls = Convention::C;
  Puts.Result = {ValueType::I32};
  Puts.Parameters = {{"text", {ValueType::Ptr}}};
  for (Role Does : Roles) {
    FunctionDecl &F = M.Functions.emplace_back();
    F.Name = "f" + utostr(M.Functions.size());
    F.Does = Does;
    Expr Text{.Is = Expr::String,
              .Text = M.Name + " " + RoleNames[size_t(Does)].str()};
    F.Body = {{.Line = unsigned(M.Functions.size()),
               .Operands{{.Is = Expr::Call, .Text = "puts", .Operands{Text}}}}};
  }
  return M;
}

core::Target hostTarget() { return must(findTarget(sys::getProcessTriple())); }

Arguments writeModules(const Sandbox &Box, const Program &P, Style Registry,
                       Form As, const CodeOptions &Options) {
  LLVMContext Context;
  Backend Compiler;
  Arguments Files;
  auto Write = [&](const ModuleDecl &Decl, std::unique_ptr<Module> M) {
    const std::string &File = Files.emplace_back(Decl.Name + ".o");
    if (As == Form::Object) {
      Box.write(File, must(Compiler.compile(*M, CodeFormat::Object, Options)));
    } else {
      std::string Text;
      raw_string_ostream(Text) << *M;
      Box.mustRun({"clang", As == Form::ThinLto ? "-flto=thin" : "-flto=full",
                   "-O2", "-c", Box.write("module.ll", Text), "-o", File});
    }
    return Error::success();
  };
  must(emitEachModule(P, hostTarget(), Context, {Registry}, Write));
  return Files;
}

Arguments operator+(Arguments Left, const Arguments &Right) {
  append_range(Left, Right);
  return Left;
}

Lines linesOf(StringRef Text) {
  SmallVector<StringRef> Parts;
  SplitString(Text, Parts, "\n");
  return {Parts.begin(), Parts.end()};
}

} // namespace irgate::test
