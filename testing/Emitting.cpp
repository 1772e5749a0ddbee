#include "irgate/testing/Emitting.h"
#include "irgate/harness/cases/Case.h"

#include <llvm/IR/Verifier.h>

using namespace llvm;

namespace irgate::test {

core::Program programOf(StringRef Json) {
  return must(cases::parseCase(Json, "case.json")).Program;
}

core::Program corpusProgram(StringRef Name) {
  return must(cases::loadCase(sourcePath("corpus/registry") /
                              (Name + ".json").str()))
      .Program;
}

std::string oneModule(StringRef Members, StringRef Options) {
  return (R"({"options": {)" + Options + R"(}, "modules": [{"name": "m", )" +
          Members + "}]}")
      .str();
}

std::string oneBody(StringRef Body) {
  return oneModule(
      (R"("functions": [{"name": "f", "body": [)" + Body + "]}]").str());
}

std::string complaintAbout(StringRef Json) {
  return errorOf(cases::parseCase(Json, "case.json"));
}

std::unique_ptr<Module> EmitTest::emit(const core::Program &P, StringRef Triple,
                                       std::optional<core::Style> Style) {
  std::unique_ptr<Module> M = must(
      core::emitProgram(P, must(core::findTarget(Triple)), Context, {Style}));
  std::string Faults;
  if (raw_string_ostream Out(Faults); verifyModule(*M, &Out))
    throw std::runtime_error(Faults);
  return M;
}

std::string EmitTest::irOf(StringRef Json, StringRef Triple,
                           std::optional<core::Style> Style) {
  return textOf(*emit(programOf(Json), Triple, Style));
}

void EmitTest::writeObject(const core::Program &P, const Path &File,
                           StringRef Triple) {
  Box.write(File, must(core::Backend().compile(*emit(P, Triple),
                                               core::CodeFormat::Object)));
}

std::string EmitTest::refusalOf(const core::Program &P, StringRef Triple,
                                std::optional<core::Style> Style) {
  std::string Reason;
  must(handleErrors(
      core::emitProgram(P, must(core::findTarget(Triple)), Context, {Style})
          .takeError(),
      [&](const core::UnsupportedError &E) { Reason = E.Reason; }));
  return Reason;
}

} // namespace irgate::test
