// A case is refused, or gives IR that verifies or an error.
#include "irgate/harness/cases/Case.h"
#include "irgate/harness/ir/Load.h"

using namespace llvm;
using namespace irgate;

extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  std::optional<cases::Case> Case =
      expectedToOptional(cases::parseCase({Data, Size}, "case.json"));
  // Pipelines and back ends are LLVM's to fuzz.
  if (!Case || !Case->Pipeline.empty() || Case->Facts || Case->Gpu)
    return 0;
  LLVMContext Context;
  const core::Target &Target = core::catalog()[Size % core::catalog().size()];
  if (auto M = expectedToOptional(
          cases::produceModule(*Case, Target, std::nullopt, Context)))
    if (Error Invalid = ir::verify(**M))
      report_fatal_error(std::move(Invalid));
  return 0;
}
