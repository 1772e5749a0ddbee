#include "irgate/harness/execute/Runtime.h"
#include "irgate/harness/execute/Tools.h"
#include "irgate/harness/support/Embedded.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/BLAKE3.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::execute {

std::string digestOf(ArrayRef<std::string> Parts) {
  BLAKE3 Hash;
  for (const std::string &Part : Parts) {
    Hash.update(utostr(Part.size()) + ":");
    Hash.update(Part);
  }
  return toHex(Hash.final<16>(), /*LowerCase=*/true);
}

static auto assets() {
  return make_filter_range(embeddedFiles(), [](const EmbeddedFile &File) {
    return File.Name.starts_with("harness/execute/assets/") &&
           !File.Name.ends_with(".toml");
  });
}

Error unpackAssets(const Path &Assets) {
  for (const EmbeddedFile &File : assets())
    if (Error E =
            writeFile(Assets / sys::path::filename(File.Name).str(), File.Text))
      return E;
  return Error::success();
}

static Path cacheFolder(const Path &Otherwise) {
  SmallString<128> Cache;
  if (!sys::path::cache_directory(Cache))
    return Otherwise;
  sys::path::append(Cache, "irgate", "runtime");
  if (sys::fs::create_directories(Cache) || !sys::fs::can_write(Cache))
    return Otherwise;
  return absolute(Path(Cache.str().str()));
}

static std::string cacheName(Arguments Command) {
  if (sys::fs::file_status Compiler; !sys::fs::status(Command[0], Compiler))
    Command.push_back(itostr(sys::toTimeT(Compiler.getLastModificationTime())));
  for (const EmbeddedFile &File : assets())
    Command.push_back(File.Text.str());
  return digestOf(Command) + ".o";
}

static Error compile(const Arguments &Command, const Path &Assets,
                     const Path &Object, const ProcessOptions &Options) {
  Expected<ScratchDir> Folder = ScratchDir::create();
  if (!Folder)
    return Folder.takeError();
  Path Made = Folder->path() / "runtime.o";
  Expected<ProcessResult> Run =
      runProcess(fillPlaceholders(Command, {{"source", Assets / "runtime.c"},
                                            {"assets", Assets},
                                            {"runtime", Made}}),
                 Options);
  if (!Run)
    return Run.takeError();
  if (!Run->ok())
    return failureOf("the compiler of the runtime " + Run->ending(), *Run,
                     {Assets, Folder->path()});
  Expected<std::string> Bytes = readFile(Made);
  return Bytes ? writeFile(Object, *Bytes) : Bytes.takeError();
}

static Expected<Runtime> load(const Path &Object) {
  Expected<std::string> Bytes = readFile(Object);
  if (!Bytes)
    return Bytes.takeError();
  Expected<Symbols> Names = symbolsOf(*Bytes);
  if (!Names)
    return Names.takeError();
  return Runtime{Object, digestOf(*Bytes), std::move(*Names)};
}

Expected<Runtime> runtimeFor(const core::Target &T, const Toolchain &Tools,
                             const Path &Folder, const Path &Assets,
                             double TimeoutSeconds) {
  Expected<Arguments> Command =
      resolveCommand(Folder, Tools.Compile, Tools.CompileFlags);
  if (!Command)
    return Command.takeError();
  *Command = fillPlaceholders(*Command, {{"target", T.Triple.str()}});
  Path Object = cacheFolder(Assets) / cacheName(*Command);
  if (std::optional<Runtime> Kept = expectedToOptional(load(Object)))
    return std::move(*Kept);
  if (Error E =
          compile(*Command, Assets, Object,
                  {.Directory = Folder, .TimeoutSeconds = TimeoutSeconds}))
    return E;
  return load(Object);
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
      return E;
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
