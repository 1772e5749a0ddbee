#include "irgate/harness/suite/Pattern.h"
#include "irgate/core/util/Message.h"

using namespace llvm;
namespace fs = std::filesystem;

namespace irgate::suite {

Expected<Pattern> Pattern::create(StringRef Text) {
  constexpr size_t MostAlternatives = 1024;
  auto Kept = std::make_shared<std::string>(Text);
  Expected<GlobPattern> Glob = GlobPattern::create(*Kept, MostAlternatives);
  if (!Glob)
    return inContext("'" + Text + "'", Glob.takeError());
  return Pattern(std::move(Kept), std::move(*Glob));
}

bool selects(ArrayRef<Pattern> Patterns, StringRef Name) {
  return Patterns.empty() ||
         any_of(Patterns, [&](const Pattern &P) { return P.matches(Name); });
}

static Expected<std::vector<std::string>> walk(const Path &Dir,
                                               size_t MostFolders) {
  return listFiles(Dir, [&](const Path &Name) {
    return Name.filename().native().starts_with('.') ||
           size_t(count(Name.native(), '/')) > MostFolders;
  });
}

Expected<std::vector<std::string>> filesUnder(const Path &Dir) {
  return walk(Dir, SIZE_MAX);
}

static bool matchesPath(ArrayRef<Pattern> Parts, StringRef Name) {
  if (Parts.empty() || Name.empty())
    return Parts.empty() && Name.empty();
  auto [First, Rest] = Name.split('/');
  if (Parts[0].text() == "**")
    return Parts.size() == 1 || matchesPath(Parts.drop_front(), Name) ||
           matchesPath(Parts, Rest);
  return Parts[0].matches(First) && matchesPath(Parts.drop_front(), Rest);
}

/// The extensions of irgate's own inputs count in any letter case. Others may
/// not: to clang, x.C is C++.
static std::string withPlainExtension(const std::string &Name) {
  for (StringRef Own : {".ll", ".bc", ".json"})
    if (StringRef(Name).ends_with_insensitive(Own))
      return (StringRef(Name).drop_back(Own.size()) + Own).str();
  return Name;
}

Expected<FoundFiles> findFiles(const Path &Base, StringRef Glob) {
  Path Whole = Path(Glob.str()).lexically_normal();
  std::error_code Ignored;
  if (fs::is_regular_file(Base / Whole, Ignored))
    return FoundFiles{Whole.parent_path(), {Whole.filename()}};
  if (fs::is_directory(Base / Whole, Ignored))
    Whole /= "**";

  FoundFiles Found;
  std::vector<Pattern> Parts;
  for (const Path &Folder : Whole) {
    Expected<Pattern> Part = Pattern::create(Folder.native());
    if (!Part)
      return Part.takeError();
    if (Parts.empty() &&
        fs::is_directory(Base / Found.Folder / Folder, Ignored))
      Found.Folder /= Folder;
    else if (Parts.empty() || Parts.back().text() != "**" || Folder != "**")
      Parts.push_back(std::move(*Part));
  }
  auto Names =
      walk(Base / Found.Folder, Whole.native().find("**") != std::string::npos
                                    ? SIZE_MAX
                                    : Parts.size() - 1);
  if (!Names)
    return Names.takeError();
  copy_if(*Names, std::back_inserter(Found.Names),
          [&](const std::string &Name) {
            return matchesPath(Parts, Name) ||
                   matchesPath(Parts, withPlainExtension(Name));
          });
  return Found;
}

} // namespace irgate::suite
