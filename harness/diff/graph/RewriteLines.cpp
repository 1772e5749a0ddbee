// The rules of a Rewriter that edit the printed module before it is read.
#include "irgate/harness/diff/graph/Rewriter.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

using namespace llvm;

namespace irgate::diff {

/// The string, with its quotes, that follows \p Lead in \p Line; or nothing.
static StringRef stringAfter(StringRef Line, StringRef Lead) {
  size_t At = findOutsideStrings(Line, Lead);
  StringRef Rest = At == StringRef::npos ? "" : Line.substr(At + Lead.size());
  return Rest.starts_with("\"") ? Rest.take_front(stringLength(Rest)) : "";
}

/// \p Line with \p Value in place of its string \p Quoted.
static std::string withString(StringRef Line, StringRef Quoted,
                              StringRef Value) {
  return std::string(Line.begin(), Quoted.begin()) + '"' + escaped(Value) +
         '"' + std::string(Quoted.end(), Line.end());
}

/// A string's length is part of its type, and of that of a struct around it.
std::string Rewriter::withStringsRewritten(StringRef Line) const {
  auto TypeOf = [](StringRef Text) {
    return "[" + utostr(Text.size()) + " x i8]";
  };
  std::string Done;
  size_t InStructType = 0;
  for (StringRef Quoted; !(Quoted = stringAfter(Line, " x i8] c")).empty();) {
    std::string Before = unquoted(Quoted);
    bool HasEnd = StringRef(Before).ends_with(StringRef("", 1));
    std::string After = string(Before.substr(0, Before.size() - HasEnd)) +
                        std::string(HasEnd, '\0');
    Done.append(Line.begin(),
                Quoted.begin() - TypeOf(Before).size() - strlen(" c"));
    if (size_t At = Done.find(TypeOf(Before), InStructType);
        At < Done.find('}')) {
      Done.replace(At, TypeOf(Before).size(), TypeOf(After));
      InStructType = At + 1;
    }
    Done += TypeOf(After) + " c\"" + escaped(After) + '"';
    Line = Line.substr(Quoted.end() - Line.begin());
  }
  return Done + Line.str();
}

/// Smaller numbers are markers, such as -1 or Rust's pointer to an empty slice.
static std::string withoutAddresses(StringRef Line) {
  constexpr uint64_t Lowest = 1 << 16;
  constexpr StringRef Cast = "inttoptr ";
  std::string Done;
  for (size_t At = 0;
       (At = findOutsideStrings(Line, Cast)) != StringRef::npos;) {
    At = std::min(Line.find(' ', At + Cast.size()), Line.size() - 1) + 1;
    Done += Line.take_front(At);
    Line = Line.drop_front(At);
    int64_t Address = 0;
    if (StringRef Rest = Line;
        !Rest.consumeInteger(10, Address) &&
        (Address >= int64_t(Lowest) || Address < -int64_t(Lowest))) {
      Done += utostr(Lowest);
      Line = Rest;
    }
  }
  return Done + Line.str();
}

/// A core::panic::Location is a pointer to the name of a source file, and then
/// in one array that name's length, a line and a column.
static std::string withoutPanicPosition(StringRef Line,
                                        const DenseSet<StringRef> &FileNames) {
  constexpr size_t PositionBytes = 8;
  StringRef Quoted = stringAfter(Line, " x i8] c");
  StringRef Value = Line.split(" x i8] }> <{ ").second;
  std::string Bytes = unquoted(Quoted);
  if (!Value.contains('@') ||
      !FileNames.contains(leadingName(Value.substr(Value.find('@')))) ||
      (Bytes.size() != PositionBytes + 4 && Bytes.size() != PositionBytes + 8))
    return Line.str();
  std::fill(Bytes.end() - PositionBytes, Bytes.end(), '\0');
  return withString(Line, Quoted, Bytes);
}

/// Of a source outside the compile directory, clang keeps the part of the path
/// that the two do not share. That part is a directory of the build too.
static std::string withoutOutsideFolders(StringRef Line,
                                         const StringSet<> &CompileFolders) {
  StringRef Quoted = stringAfter(Line, "filename: ");
  std::string Name = unquoted(Quoted),
              Folder = unquoted(stringAfter(Line, "directory: "));
  bool IsAbove = !Folder.empty() && !CompileFolders.contains(Folder) &&
                 any_of(CompileFolders.keys(), [&](StringRef Each) {
                   return Each.starts_with(Folder);
                 });
  if (Quoted.empty() || (!IsAbove && !Name.starts_with("../")))
    return Line.str();
  return withString(Line, Quoted,
                    sys::path::filename(Name, sys::path::Style::windows));
}

namespace {
/// What the edit of one line needs to know of the others.
struct Surroundings {
  DenseSet<StringRef> RustFileNames, OffloadEntries;
  StringSet<> CompileFolders;

  explicit Surroundings(StringRef Printed) {
    DenseSet<StringRef> UnitFiles;
    DenseMap<StringRef, StringRef> Folders;
    for (StringRef Line : split(Printed, '\n')) {
      if (Line.starts_with("@")) {
        StringRef Text = stringAfter(Line, " x i8] c");
        if (Text.ends_with(".rs\"") || Text.ends_with(".rs\\00\""))
          RustFileNames.insert(leadingName(Line));
      } else if (Line.starts_with("!omp_offload.info = ")) {
        for (Span Entry : splitList(inside({Line})))
          OffloadEntries.insert(Entry.Text);
      } else if (StringRef Content =
                     Line.starts_with("!") ? Line.split(" = ").second : "";
                 Content.starts_with("!DIFile(")) {
        Folders[leadingName(Line)] = stringAfter(Content, "directory: ");
      } else if (Content.starts_with("distinct !DICompileUnit(")) {
        UnitFiles.insert(Content.split(", file: ").second.split(',').first);
      }
    }
    for (StringRef File : UnitFiles)
      CompileFolders.insert(unquoted(Folders.lookup(File)));
  }
};
} // namespace

std::string Rewriter::text(std::string Printed) const {
  if (Strings.empty() && !Addresses && !RustLocations && !RustHashes &&
      !BuildPaths)
    return Printed;
  Surroundings Known(Printed);
  return editLines(Printed, [&](StringRef Given) {
    std::string Line = Given.str();
    if (RustLocations && Given.starts_with("@"))
      Line = withoutPanicPosition(Line, Known.RustFileNames);
    if (!Strings.empty())
      Line = withStringsRewritten(Line);
    if (Addresses)
      Line = withoutAddresses(Line);
    if (BuildPaths && Given.starts_with("!") &&
        Given.split(" = ").second.starts_with("!DIFile("))
      Line = withoutOutsideFolders(Line, Known.CompileFolders);
    // The entry of a target region has the device and the inode of its source.
    if (UniqueSuffixes && Known.OffloadEntries.contains(leadingName(Given)) &&
        Given.contains("= !{i32 0, "))
      Line = (leadingName(Given) + " = !{i32 0, " +
              Given.substr(Given.find("!\"")))
                 .str();
    // This attribute names a symbol.
    constexpr StringRef Variant = R"("alloc-variant-zeroed"=)";
    if (StringRef Quoted = RustHashes && Given.starts_with("attributes ")
                               ? stringAfter(Line, Variant)
                               : "";
        !Quoted.empty())
      Line = withString(Line, Quoted, symbol(unquoted(Quoted)));
    return Line;
  });
}

} // namespace irgate::diff
