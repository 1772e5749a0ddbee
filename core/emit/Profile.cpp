#include "irgate/core/emit/Profile.h"
#include "irgate/core/util/Message.h"

#include <llvm/ProfileData/InstrProfReader.h>
#include <llvm/Support/DataExtractor.h>
#include <llvm/Support/MemoryBuffer.h>

using namespace llvm;

namespace irgate::core {

/// LLVM-VERSION: its reader trusts the sizes and offsets in a profile, and so
/// runs off the end of one that was cut short. This steps over all that it
/// will read.
static bool isWhole(StringRef Bytes, const IndexedInstrProf::Header &Header) {
  DataExtractor File(Bytes, /*IsLittleEndian=*/true, /*AddressSize=*/8);
  DataExtractor::Cursor At(Header.size());
  auto Skip = [&](uint64_t Count, uint64_t Size = 1) {
    File.skip(At, SaturatingMultiply(Count, Size));
  };
  if (Header.getIndexedProfileVersion() >= IndexedInstrProf::Version4) {
    uint64_t Fields = File.getU64(At), Cutoffs = File.getU64(At);
    Skip(Fields, sizeof(uint64_t));
    Skip(Cutoffs, sizeof(IndexedInstrProf::Summary::Entry));
  }

  // A hash table: the records, bucket by bucket, and then the buckets' offsets.
  uint64_t Records = At.tell();
  At.seek(Header.HashOffset);
  uint64_t Buckets = File.getU64(At), Left = File.getU64(At);
  Skip(Buckets, sizeof(uint64_t));
  At.seek(Records);
  for (uint16_t InBucket = 0; At && Left; --Left, --InBucket) {
    if (!InBucket)
      InBucket = File.getU16(At);
    File.getU64(At); // The name's hash.
    uint64_t NameBytes = File.getU64(At), DataBytes = File.getU64(At);
    Skip(NameBytes);
    Skip(DataBytes);
  }

  for (uint64_t Section : {Header.BinaryIdOffset, Header.VTableNamesOffset})
    if (Section) {
      At.seek(Section);
      Skip(File.getU64(At));
    }
  return !errorToBool(At.takeError());
}

/// What can be told before LLVM's reader may have \p Bytes.
static Error checkBytes(const MemoryBuffer &Bytes) {
  if (!IndexedInstrProfReader::hasFormat(Bytes))
    return makeError("it is not an indexed profile; `llvm-profdata merge` "
                     "makes one of a raw or a text profile");
  if (Bytes.getBufferSize() >= sizeof(IndexedInstrProf::Header)) {
    auto Header = IndexedInstrProf::Header::readFromBuffer(
        Bytes.getBuffer().bytes_begin());
    if (!Header)
      return Header.takeError();
    if (Header->Version & (VARIANT_MASK_IR_PROF | VARIANT_MASK_CSIR_PROF))
      return makeError("its counters were placed by LLVM's IR-level "
                       "instrumentation, and do not match ours");
    if (isWhole(Bytes.getBuffer(), *Header))
      return Error::success();
  }
  return makeError("it is cut short or corrupt; merge it again");
}

static Expected<std::shared_ptr<const ProfileData>> read(StringRef File) {
  auto Bytes = errorOrToExpected(MemoryBuffer::getFile(File));
  if (!Bytes)
    return Bytes.takeError();
  if (Error Wrong = checkBytes(**Bytes))
    return Wrong;
  auto Opened = IndexedInstrProfReader::create(std::move(*Bytes));
  if (!Opened)
    return Opened.takeError();
  IndexedInstrProfReader &Reader = **Opened;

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
