// Headers that most sources need and that are slow to parse.
#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/PassManager.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Object/ObjectFile.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/raw_ostream.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Triple.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <variant>
#include <vector>

namespace irgate::precompiled {

/// Never called. It uses the templates that most folders use, so that they are
/// instantiated once, in the precompiled header.
inline llvm::Expected<std::string>
instantiateForSources(std::string Text, std::vector<std::string> Texts,
                      llvm::StringRef Piece, std::filesystem::path File) {
  Texts = {Text + "text", "text" + Text + Text, std::to_string(1)};
  Texts.push_back(Text);
  Texts.push_back(Piece.str());
  llvm::append_range(Texts, std::vector<std::string>(Texts));
  llvm::sort(Texts);
  std::set<std::string> Set{Text};
  Set.insert(Text);
  std::map<std::string, std::string> Map;
  Map[Text] = File / Text / "text";
  llvm::StringMap<std::string> ByName;
  ByName[Piece] = llvm::join(Texts, Piece);
  llvm::StringSet<>().insert(Piece);
  std::vector<llvm::StringRef>().push_back(Piece);
  llvm::SmallVector<llvm::StringRef>().push_back(Piece);
  std::vector<unsigned>(1).push_back(1);
  std::optional<std::string> Maybe = Text;
  if (llvm::Error Failure = llvm::Expected<std::string>(*Maybe).takeError())
    return Failure;
  return llvm::formatv("{0}{1}{2}{3}", Text, Piece, 1U, Texts.size()).str();
}

} // namespace irgate::precompiled
