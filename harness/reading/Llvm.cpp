#include "irgate/harness/reading/Llvm.h"
#include "irgate/harness/diff/graph/Prepare.h"
#include "irgate/harness/diff/graph/Print.h"
#include "irgate/harness/ir/Load.h"

#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::reading {

static Answer readHere(const Question &Asked, StringRef Name, StringRef Bytes) {
  std::string Shown = Name.str();
  PrettyStackTraceFormat Doing(
      "reading %s, which may be corrupt or nested too deeply", Shown.c_str());
  LLVMContext Context;
  Expected<std::unique_ptr<Module>> Parsed = ir::parse({Bytes, Name}, Context);
  if (!Parsed)
    return {Answer::Outcome::Unparsed, toString(Parsed.takeError())};
  Module &M = **Parsed;
  std::string Masked = std::string("llvm") + Asked.IntrinsicMask;
  for (GlobalObject &F : M.global_objects())
    if (Asked.IntrinsicMask && F.getName().starts_with(Masked))
      F.setName("llvm." + F.getName().drop_front(Masked.size()).str());
  Answer Result;
  if (Asked.WantsBitcode) {
    raw_string_ostream Out(Result.Bitcode);
    WriteBitcodeToFile(M, Out);
  }
  if (Asked.WantsText) {
    if (diff::needsPreparing(M, {}))
      diff::prepare(M, {});
    Result.Text = diff::print(M);
  }
  if (!Asked.Verifies)
    return Result;
  if (Error Invalid = ir::verify(M)) {
    Result.Result = Answer::Outcome::Invalid;
    Result.Message = toString(std::move(Invalid));
  }
  return Result;
}

Expected<Answer> Llvm::read(const Question &Asked, StringRef Name,
                            StringRef Bytes) const {
  if (Library.empty())
    return readHere(Asked, Name, Bytes);
  Expected<Answer> Result = askServer(Library, Asked, Name, Bytes);
  if (Result && diff::mayLackTypes(Result->Text)) {
    Expected<Answer> Again = askServer(Library,
                                       {.WantsText = true,
                                        .ShowsAllMetadata = true,
                                        .IntrinsicMask = Asked.IntrinsicMask},
                                       Name, Bytes);
    if (!Again)
      return Again;
    Result->Text = diff::withoutOverlookedMetadata(std::move(Again->Text));
  }
  return Result;
}

} // namespace irgate::reading
