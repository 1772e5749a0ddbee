#include "irgate/core/passes/Passes.h"
#include "irgate/core/passes/Clone.h"
#include "irgate/core/passes/EmuTls.h"
#include "irgate/core/passes/PrepareMlir.h"
#include "irgate/core/passes/WritableStrings.h"
#include "irgate/core/util/Message.h"

#include <llvm/IR/DiagnosticInfo.h>

using namespace llvm;

namespace irgate::core {

bool isOwnPass(StringRef Text) {
  return is_contained(OwnPassNames, Text.split('<').first);
}

Expected<OwnPass> parseOwnPass(StringRef Text) {
  auto [Name, Options] = Text.split('<');
  const StringRef *Known = find(OwnPassNames, Name);
  if (Known == std::end(OwnPassNames))
    return makeError("unknown pass '{0}'{1}", Name,
                     suggestion(Name, OwnPassNames));
  if (Name != Text && !Options.consume_back(">"))
    return makeError("missing '>' at the end of '{0}'", Text);

  OwnPass Pass{*Known, Text.str()};
  if (Name == "prepare-mlir") {
    auto Parsed = parseMlirOptions(Options);
    if (!Parsed)
      return inContext(Name, Parsed.takeError());
    Pass.Run = [Set = *Parsed](Module &M) { return prepareForMlir(M, Set); };
  } else if (!Options.empty()) {
    return makeError("the pass '{0}' has no options", Name);
  } else if (Name == "emutls") {
    Pass.Run = emulateTls;
  } else if (Name == "clone") {
    Pass.Run = replaceByClone;
  } else {
    Pass.Run = makeStringsWritable;
  }
  return Pass;
}

bool runOwnPass(const OwnPass &Pass, Module &M, PassLog *Log) {
  Expected<PassLog> Result = Pass.Run(M);
  if (!Result) {
    M.getContext().emitError(Pass.Name + ": " + M.getName() + ": " +
                             toString(Result.takeError()));
    return false;
  }
  for (const std::string &Warning : Result->Warnings)
    M.getContext().diagnose(
        DiagnosticInfoGeneric(Pass.Name + ": " + Warning, DS_Warning));
  if (Log)
    append_range(Log->Counts, Result->Counts);
  return any_of(Result->Counts,
                [](const PassLog::Count &C) { return C.Number != 0; });
}

namespace {

/// The new manager takes a pass's name from its type.
template <size_t Index> struct NamedPass {
  static StringRef name() { return OwnPassNames[Index]; }
  void printPipeline(raw_ostream &Out, function_ref<StringRef(StringRef)>) {
    Out << Pass.Text;
  }
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    return runOwnPass(Pass, M, Log) ? PreservedAnalyses::none()
                                    : PreservedAnalyses::all();
  }
  OwnPass Pass;
  PassLog *Log;
};

template <size_t Index = 0>
void addNamed(OwnPass Pass, ModulePassManager &Into, PassLog *Log) {
  if (Pass.Name == OwnPassNames[Index])
    Into.addPass(NamedPass<Index>{std::move(Pass), Log});
  else if constexpr (Index + 1 < std::size(OwnPassNames))
    addNamed<Index + 1>(std::move(Pass), Into, Log);
}

} // namespace

void addOwnPass(OwnPass Pass, ModulePassManager &Into, PassLog *Log) {
  addNamed(std::move(Pass), Into, Log);
}

} // namespace irgate::core
