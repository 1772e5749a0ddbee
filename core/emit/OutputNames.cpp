#include "irgate/core/emit/OutputNames.h"
#include "irgate/core/emit/Emit.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::core {

StringRef objectExtension(const Triple &T) {
  return T.isWindowsMSVCEnvironment() ? "obj" : "o";
}

/// The path without its extension, in a form that is the same for one file.
static std::string stemOf(const ModuleDecl &M, const NamingOptions &Options) {
  std::string Source = sourceFile(M);
  SmallString<128> Stem;
  if (!Options.PreservePaths || !sys::path::is_absolute(Source))
    Stem = Options.Folder;
  if (Options.PreservePaths)
    sys::path::append(Stem, sys::path::parent_path(Source));
  sys::path::append(Stem, Options.Qualified ? StringRef(M.Name)
                                            : sys::path::stem(Source));
  sys::path::remove_dots(Stem, /*remove_dot_dot=*/true);
  return Stem.str().str();
}

static Expected<std::string> reserve(StringRef Stem, StringRef Extension) {
  StringRef Folder = sys::path::parent_path(Stem);
  if (std::error_code EC = sys::fs::create_directories(Folder);
      EC && !Folder.empty())
    return createFileError(Folder, EC);
  // Only the suffix is a pattern: the stem may hold a '%' of its own.
  for (;;) {
    SmallString<16> Suffix;
    sys::fs::createUniquePath("-%%%%%%%.", Suffix, /*MakeAbsolute=*/false);
    std::string Name = (Stem + Suffix + Extension).str();
    std::error_code EC;
    raw_fd_ostream Created(Name, EC, sys::fs::CD_CreateNew);
    if (!EC)
      return Name;
    if (EC != std::errc::file_exists)
      return createFileError(Name, EC);
  }
}

static Expected<std::vector<std::string>>
temporaryNames(const Program &P, const NamingOptions &Options) {
  std::vector<std::string> Names;
  for (const ModuleDecl &M : P.Modules) {
    if (M.External)
      continue;
    Expected<std::string> Name = reserve(stemOf(M, Options), Options.Extension);
    if (!Name) {
      for (const std::string &Made : Names)
        std::remove(Made.c_str());
      return Name.takeError();
    }
    Names.push_back(std::move(*Name));
  }
  return Names;
}

Expected<std::vector<std::string>> outputNames(const Program &P,
                                               const NamingOptions &Options) {
  if (Options.Temporary)
    return temporaryNames(P, Options);
  SmallString<128> Here;
  if (std::error_code EC = sys::fs::current_path(Here))
    return createFileError(".", EC);

  std::vector<std::string> Names;
  StringMap<const ModuleDecl *> Owners;
  for (const ModuleDecl &M : P.Modules) {
    if (M.External)
      continue;
    Names.push_back(stemOf(M, Options) + "." + Options.Extension);
    SmallString<128> Full(Names.back());
    sys::path::make_absolute(Here, Full);
    sys::path::remove_dots(Full, /*remove_dot_dot=*/true);
    if (auto [Other, IsNew] = Owners.try_emplace(Full, &M); !IsNew)
      return make_error<ProgramError>(
          formatv("the modules '{0}' and '{1}' would both be written to '{2}'; "
                  "use qualified names",
                  Other->second->Name, M.Name, Names.back()),
          M.From);
  }
  return Names;
}

} // namespace irgate::core
