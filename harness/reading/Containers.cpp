#include "irgate/harness/reading/Containers.h"

#include <llvm/ADT/StringSet.h>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/Object/Archive.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::reading {

bool isContainer(StringRef Bytes) {
  file_magic Kind = identify_magic(Bytes);
  // A few of the magic numbers are letters, with which text may begin.
  return Kind == file_magic::bitcode || Kind == file_magic::archive ||
         (Kind != file_magic::unknown && Bytes.take_front(64).contains('\0'));
}

static Error addModules(MemoryBufferRef Bitcode, StringRef Member,
                        Contents &Into) {
  Expected<std::vector<BitcodeModule>> Modules = getBitcodeModuleList(Bitcode);
  if (!Modules)
    return Modules.takeError();
  if (Modules->empty())
    return createStringError("the bitcode has no module");
  for (const BitcodeModule &M : *Modules) {
    SmallVector<char, 0> Alone;
    {
      BitcodeWriter Writer(Alone);
      Alone.append(M.getBuffer().begin(), M.getBuffer().end());
      Writer.copyStrtab(M.getStrtab());
    }
    Into.Modules.push_back({Member.str(), {Alone.begin(), Alone.end()}});
  }
  return Error::success();
}

static Error addFromObject(MemoryBufferRef Bytes, StringRef Member,
                           Contents &Into) {
  auto Object = object::ObjectFile::createObjectFile(Bytes);
  if (!Object)
    return Object.takeError();
  size_t Before = Into.Modules.size();
  for (object::SectionRef Section : (*Object)->sections()) {
    StringRef Name = expectedToOptional(Section.getName()).value_or("");
    if (!is_contained<StringRef>({".llvm.lto", ".llvmbc", "__bitcode"}, Name))
      continue;
    Expected<StringRef> Inside = Section.getContents();
    if (!Inside)
      return Inside.takeError();
    // -fembed-bitcode=marker leaves the section without a module.
    if (identify_magic(*Inside) == file_magic::bitcode)
      if (Error Bad = addModules({*Inside, Name}, Member, Into))
        return Bad;
  }
  Into.PlainObjects += Into.Modules.size() == Before;
  return Error::success();
}

/// rustc names a member "crate-HASH.crate.HASH-cgu.0.rcgu.o".
static std::string steadyName(StringRef Member) {
  Member = sys::path::filename(Member);
  size_t Unit = Member.rfind("-cgu.");
  return Member.ends_with(".rcgu.o") && Unit != StringRef::npos
             ? (Member.take_front(Member.find_first_of("-.")) +
                Member.substr(Unit))
                   .str()
             : Member.str();
}

static Error addFromFile(MemoryBufferRef Bytes, StringRef Member,
                         Contents &Into) {
  return identify_magic(Bytes.getBuffer()) == file_magic::bitcode
             ? addModules(Bytes, Member, Into)
             : addFromObject(Bytes, Member, Into);
}

static Error addFromArchive(MemoryBufferRef Bytes, Contents &Into) {
  auto Archive = object::Archive::create(Bytes);
  if (!Archive)
    return Archive.takeError();
  auto Add = [&](const object::Archive::Child &Child) -> Error {
    Expected<MemoryBufferRef> Inside = Child.getMemoryBufferRef();
    if (!Inside)
      return Inside.takeError();
    std::string Name = steadyName(Inside->getBufferIdentifier());
    if (StringRef(Name).starts_with("lib.rmeta") ||
        !isContainer(Inside->getBuffer()))
      return Error::success();
    // Members are aligned to two bytes, and the readers need more.
    auto Copy = MemoryBuffer::getMemBufferCopy(Inside->getBuffer());
    if (Error Bad = addFromFile(*Copy, Name, Into))
      return createFileError(Name, std::move(Bad));
    return Error::success();
  };
  Error Unlisted = Error::success();
  for (const object::Archive::Child &Child : (*Archive)->children(Unlisted))
    if (Error Bad = Add(Child))
      return joinErrors(std::move(Unlisted), std::move(Bad));
  return Unlisted;
}

Expected<Contents> unpack(StringRef Bytes, StringRef Name) {
  Contents Found;
  if (Error Bad = identify_magic(Bytes) == file_magic::archive
                      ? addFromArchive({Bytes, Name}, Found)
                      : addFromFile({Bytes, Name}, "", Found))
    return Bad;
  StringSet<> Taken;
  for (Contents::Member &Each : Found.Modules) {
    std::string Shared = Each.Name;
    for (unsigned Nth = 2; !Taken.insert(Each.Name).second; ++Nth)
      Each.Name =
          (Shared.empty() ? "module " : Shared + " #") + std::to_string(Nth);
  }
  return Found;
}

bool isNamedLikeIR(StringRef File) {
  return File.ends_with_insensitive(".ll") || File.ends_with_insensitive(".bc");
}

bool holdsIR(StringRef File) {
  if (isNamedLikeIR(File))
    return true;
  if (!is_contained<StringRef>({".o", ".obj", ".a", ".lib", ".rlib"},
                               sys::path::extension(File).lower()))
    return false;
  // A file that cannot be read is taken, so that reading it says why.
  auto Bytes = MemoryBuffer::getFile(File);
  if (!Bytes)
    return true;
  if (!isContainer((*Bytes)->getBuffer()))
    return false;
  auto Found = expectedToOptional(unpack((*Bytes)->getBuffer(), File));
  return !Found || !Found->Modules.empty();
}

} // namespace irgate::reading
