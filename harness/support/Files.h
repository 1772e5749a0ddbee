// Reading and writing whole files, with errors that name them.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/raw_ostream.h>

#include <filesystem>
#include <string>
#include <vector>

namespace irgate {

using Path = std::filesystem::path;

/// The bytes of \p File.
llvm::Expected<std::string> readFile(const Path &File);

/// \p Text without a byte order mark, and with LF for CRLF.
std::string cleanText(std::string Text);

using FileWriter = llvm::function_ref<void(llvm::raw_ostream &)>;

/// Replaces \p File in one step, making its folder if need be. "-" is standard
/// output. If \p File is a symbolic link, the file that it names is replaced.
/// After an error the old file is untouched.
llvm::Error writeFile(const Path &File, FileWriter Write);
llvm::Error writeFile(const Path &File, llvm::StringRef Bytes);

/// The files under \p Dir, as sorted relative paths, without the files and
/// folders for which \p Skips returns true. It follows links, except to a
/// folder that it is already in, and leaves out pipes and devices.
llvm::Expected<std::vector<std::string>>
listFiles(const Path &Dir,
          llvm::function_ref<bool(const Path &Relative)> Skips = nullptr);

/// A new folder under the system's temporary one, removed with this object.
class ScratchDir {
public:
  static llvm::Expected<ScratchDir> create(llvm::StringRef Prefix = "irgate");
  ScratchDir(ScratchDir &&Other) noexcept : Dir(std::exchange(Other.Dir, {})) {}
  ~ScratchDir();

  const Path &path() const { return Dir; }

  /// Removes every one that this process made, which is about to die.
  static void removeAll();

private:
  explicit ScratchDir(Path Dir) : Dir(std::move(Dir)) {}
  Path Dir;
};

} // namespace irgate
