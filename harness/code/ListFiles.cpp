// From objects and archives to one listing.
#include "irgate/core/util/Message.h"
#include "irgate/harness/code/Lister.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Object/Archive.h>

using namespace llvm;

namespace irgate::code {

static bool isObject(StringRef Bytes) {
  file_magic Kind = identify_magic(Bytes);
  // A few of the magic numbers are letters, with which text may begin.
  return Kind != file_magic::unknown && Kind != file_magic::bitcode &&
         Kind != file_magic::archive && Bytes.take_front(64).contains('\0');
}

/// Visits \p File or, if it is an archive, each of its objects.
static Error visitObjects(MemoryBufferRef File,
                          function_ref<Error(MemoryBufferRef)> Visit) {
  if (identify_magic(File.getBuffer()) != file_magic::archive)
    return isObject(File.getBuffer()) ? Visit(File) : Error::success();
  auto Archive = obj::Archive::create(File);
  if (!Archive)
    return Archive.takeError();
  Error Unlisted = Error::success();
  for (const obj::Archive::Child &Child : (*Archive)->children(Unlisted)) {
    Expected<MemoryBufferRef> Inside = Child.getMemoryBufferRef();
    if (!Inside)
      return joinErrors(std::move(Unlisted), Inside.takeError());
    StringRef Name = Inside->getBufferIdentifier();
    if (!isObject(Inside->getBuffer()) || Name.starts_with("lib.rmeta"))
      continue;
    // Members are aligned to two bytes, and the readers need more.
    if (Error Bad = Visit(*MemoryBuffer::getMemBufferCopy(Inside->getBuffer())))
      return joinErrors(std::move(Unlisted), inContext(Name, std::move(Bad)));
  }
  return Unlisted;
}

bool hasMachineCode(StringRef Bytes, StringRef Name) {
  bool Found = false;
  consumeError(visitObjects({Bytes, Name}, [&](MemoryBufferRef) {
    Found = true;
    return createStringError("one is enough");
  }));
  return Found;
}

static Error addEntries(MemoryBufferRef Object,
                        std::vector<std::string> &Into) {
  auto File = obj::ObjectFile::createObjectFile(Object);
  if (!File)
    return File.takeError();
  Expected<Image> Read = readImage(**File);
  if (!Read)
    return Read.takeError();
  Expected<Pieces> Cut = Pieces::cut(*Read);
  if (!Cut)
    return Cut.takeError();
  move(Lister(*Read, *Cut).entries(), std::back_inserter(Into));
  return Error::success();
}

Expected<std::string> list(ArrayRef<MemoryBufferRef> Files) {
  std::vector<std::string> Entries;
  for (MemoryBufferRef File : Files) {
    size_t Before = Entries.size();
    if (Error Bad = visitObjects(File, [&](MemoryBufferRef Object) {
          return addEntries(Object, Entries);
        }))
      return inContext(File.getBufferIdentifier(), std::move(Bad));
    if (Entries.size() == Before)
      return makeError("{0}: this is not an object, and has no machine code",
                       File.getBufferIdentifier());
  }
  auto Rank = [](StringRef Entry) {
    static constexpr StringRef Kinds[] = {"object", "function", "data"};
    return std::pair(find(Kinds, Entry.take_while(isAlpha)), Entry);
  };
  sort(Entries, [&](StringRef A, StringRef B) { return Rank(A) < Rank(B); });
  // What only describes is said once, however many objects say it.
  Entries.erase(
      unique(Entries,
             [](StringRef A, StringRef B) {
               return A == B &&
                      (A.starts_with("object") || A.starts_with("symbol") ||
                       A.starts_with("data <constant.") ||
                       (A.starts_with("section") &&
                        (A.ends_with(".used\n") || A.count('\n') == 2)));
             }),
      Entries.end());
  return CodeMagic.str() + "\n\n" + join(Entries, "\n");
}

} // namespace irgate::code
