#include "irgate/core/emit/Profile.h"
#include "irgate/core/util/Message.h"

#include <llvm/ProfileData/InstrProfReader.h>
#include <llvm/Support/MemoryBuffer.h>

using namespace llvm;

namespace irgate::core {

static Expected<std::shared_ptr<const ProfileData>> read(StringRef File) {
  auto Bytes = errorOrToExpected(MemoryBuffer::getFile(File));
  if (!Bytes)
    return Bytes.takeError();
  if (!IndexedInstrProfReader::hasFormat(**Bytes))
    return makeError("it is not an indexed profile; `llvm-profdata merge` "
                     "makes one of a raw or a text profile");
  auto Opened = IndexedInstrProfReader::create(std::move(*Bytes));
  if (!Opened)
    return Opened.takeError();
  IndexedInstrProfReader &Reader = **Opened;
  if (Reader.isIRLevelProfile())
    return makeError("its counters were placed by LLVM's IR-level "
                     "instrumentation, and do not match ours");

  auto Data = std::make_shared<ProfileData>(
      ProfileData{File.str(), {}, Reader.getSummary(/*UseCS=*/false)});
  // LLVM's iterator reads past the end of a table without entries.
  if (Data->Summary.getNumFunctions())
    for (const NamedInstrProfRecord &Record : Reader)
      Data->Functions[Record.Name].push_back({Record.Hash, Record.Counts});
  if (Reader.hasError())
    return Reader.getError();
  return Data;
}

Expected<std::shared_ptr<const ProfileData>> loadProfile(StringRef File) {
  auto Data = read(File);
  if (!Data)
    return inContext("could not read profile file '" + File + "'",
                     Data.takeError());
  return Data;
}

} // namespace irgate::core
