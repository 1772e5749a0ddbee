#include "irgate/harness/execute/Runtime.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MD5.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::execute {

static auto runtimeFiles() {
  return make_filter_range(embeddedFiles(), [](const EmbeddedFile &File) {
    return File.Name.starts_with("harness/execute/assets/") &&
           !File.Name.ends_with(".toml");
  });
}

Error unpackRuntime(const Path &Folder) {
  for (const EmbeddedFile &File : runtimeFiles())
    if (Error E =
            writeFile(Folder / sys::path::filename(File.Name).str(), File.Text))
      return E;
  return Error::success();
}

Path cachedRuntime(ArrayRef<std::string> Command, const Path &Otherwise) {
  MD5 Hash;
  for (const EmbeddedFile &File : runtimeFiles())
    Hash.update(File.Text);
  for (const std::string &Word : Command)
    Hash.update(StringRef(Word.c_str(), Word.size() + 1));
  if (sys::fs::file_status Compiler; !sys::fs::status(Command[0], Compiler))
    Hash.update(
        std::to_string(sys::toTimeT(Compiler.getLastModificationTime())));
  std::string Name = (Hash.final().digest() + ".o").str();

  SmallString<128> Cache;
  if (!sys::path::cache_directory(Cache))
    return Otherwise / Name;
  sys::path::append(Cache, "irgate", "runtime");
  if (sys::fs::create_directories(Cache) || !sys::fs::can_write(Cache))
    return Otherwise / Name;
  return absolute(Path(Cache.str().str())) / Name;
}

Expected<Symbols> symbolsOf(StringRef Object) {
  auto File = object::ObjectFile::createObjectFile({Object, "the object"});
  if (!File)
    return File.takeError();
  Symbols Result;
  for (object::SymbolRef Symbol : (*File)->symbols()) {
    uint32_t Flags = 0;
    StringRef Name;
    if (Error E = joinErrors(Symbol.getFlags().moveInto(Flags),
                             Symbol.getName().moveInto(Name)))
      return std::move(E);
    // COFF spells a weak definition as an undefined symbol with a default.
    if (Flags & object::SymbolRef::SF_Undefined &&
        !(Flags & object::SymbolRef::SF_Indirect))
      Result.Undefined.insert(Name);
    else if (Flags & object::SymbolRef::SF_Global)
      Result.Defined.insert(Name);
  }
  return Result;
}

} // namespace irgate::execute
