#include "irgate/harness/cli/DiffCode.h"
#include "irgate/harness/code/Compare.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/triage/Compare.h"

#include <llvm/Support/PrettyStackTrace.h>

using namespace llvm;

namespace irgate::cli {

bool holdsCode(const Path &File) {
  if (!reading::isNamedLikeObject(File.native()))
    return false;
  auto Bytes = MemoryBuffer::getFile(File.native());
  return Bytes && code::hasMachineCode((*Bytes)->getBuffer(), File.native());
}

bool haveOnlyCode(const FilePair &Files, const FileBytes &Bytes) {
  bool LacksBitcode = false;
  for (auto [File, Name] : zip_equal(Bytes, Files.Names)) {
    if (!File)
      continue;
    if (!code::hasMachineCode(File->getBuffer(), Name))
      return false;
    auto Inside = expectedToOptional(reading::unpack(File->getBuffer(), Name));
    LacksBitcode |= Inside && Inside->Modules.empty();
  }
  return LacksBitcode;
}

Error compareCode(FilePair &Pair, const FileBytes &Bytes,
                  const DiffOptions &Options) {
  std::array<code::Listing, 2> Sides;
  for (auto [File, Name, Side] : zip_equal(Bytes, Pair.Names, Sides)) {
    if (!File)
      continue;
    PrettyStackTraceFormat Doing("reading %s", Name.c_str());
    Expected<std::string> Text = code::list({{File->getBuffer(), Name}});
    if (!Text)
      return Text.takeError();
    if (Error Bad =
            code::parseListing(*Text, Name, Options.Rules).moveInto(Side))
      return Bad;
    if (Options.On.Selects)
      for (const code::Entry &E : Side.Entries)
        Pair.Symbols.push_back(E.Name);
  }
  // A file that only one folder has still adds to the total, or takes from it.
  code::Compared Found =
      code::compare(Sides[0], Sides[1],
                    {.ComparesCode = Bytes[0] && Bytes[1], .On = Options.On});
  Pair.Cost = std::make_shared<report::CellCost>(std::move(Found.Cost));
  Pair.Result = std::move(Found.Difference);
  if ((!Bytes[0] || !Bytes[1]) &&
      (!Options.On.Selects || any_of(Pair.Symbols, Options.On.Selects)))
    Pair.Result = triage::oneSidedFile(Pair.Relative, /*IsNew=*/!Bytes[0]);
  if (!Pair.Result.Equal)
    Pair.Result.Abi.Unchecked.insert("the objects that have no bitcode");
  return Error::success();
}

} // namespace irgate::cli
