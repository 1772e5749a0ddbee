#include "irgate/harness/reading/Containers.h"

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
    // A linker puts the files of several objects one after the other, and
    // -fembed-bitcode=marker leaves the section without any.
    constexpr StringRef Start = "BC\xC0\xDE\x35\x14";
    for (StringRef Rest = *Inside;
         identify_magic(Rest) == file_magic::bitcode;) {
      StringRef File = Rest.take_front(
          Rest.starts_with(Start) ? Rest.find(Start, 1) : Rest.size());
      Rest = Rest.drop_front(File.size());
      if (Error Bad =
              addModules(*MemoryBuffer::getMemBufferCopy(File), Member, Into))
        return Bad;
    }
  }
  Into.PlainObjects += Into.Modules.size() == Before;
  return Error::success();
}

/// rustc names a member "crate-HASH.crate.HASH-cgu.0.rcgu.o" or, in an
/// incremental build, "crate-HASH.UNIT.RANDOM.rcgu.o".
static std::string steadyName(StringRef Member) {
  Member = sys::path::filename(Member);
  if (!Member.ends_with(".rcgu.o"))
    return Member.str();
  StringRef Crate = Member.take_front(Member.find_first_of("-."));
  if (size_t Unit = Member.rfind("-cgu."); Unit != StringRef::npos)
    return (Crate + Member.substr(Unit)).str();
  return (Crate + "." + Member.split('.').second.split('.').first + ".rcgu.o")
      .str();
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
    if (Name.starts_with("lib.rmeta"))
      return Error::success();
    if (!isContainer(Inside->getBuffer())) {
      ++Into.PlainObjects;
      return Error::success();
    }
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
  return Found;
}

bool isNamedLikeIR(StringRef File) {
  return File.ends_with_insensitive(".ll") || File.ends_with_insensitive(".bc");
}

bool isNamedLikeObject(StringRef File) {
  return is_contained<StringRef>({".o", ".lo", ".obj", ".a", ".lib", ".rlib"},
                                 sys::path::extension(File).lower());
}

bool holdsIR(StringRef File) {
  if (isNamedLikeIR(File))
    return true;
  if (!isNamedLikeObject(File))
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
