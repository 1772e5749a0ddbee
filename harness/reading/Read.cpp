#include "irgate/harness/reading/Read.h"
#include "irgate/core/util/Message.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/reading/Containers.h"
#include "irgate/harness/reading/Stored.h"
#include "irgate/harness/reading/Upgrade.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::reading {

bool canMaskIntrinsics(const Llvm &Reader, StringRef Bytes) {
  return Reader.Major >= 17 || !Bytes.contains("Debug Info Version");
}

std::string withLayout(std::string Text, StringRef Layout) {
  constexpr StringRef Start = "\ntarget datalayout = \"";
  size_t At = StringRef(Text).take_front(1 << 16).find(Start);
  if (At != StringRef::npos)
    Text.replace(At, Text.find('\n', At + 1) - At,
                 Layout.empty() ? "" : (Start + Layout + "\"").str());
  return Text;
}

static std::string nameOf(StringRef File, StringRef Member) {
  return Member.empty() ? File.str() : (File + "(" + Member + ")").str();
}

/// Members are paired by name, so no two of a file may have the same.
static std::string unusedName(const std::string &Wanted, StringSet<> &Taken) {
  std::string Name = Wanted;
  for (unsigned Nth = 2; !Taken.insert(Name).second; ++Nth)
    Name = (Wanted.empty() ? "module " : Wanted + " #") + std::to_string(Nth);
  return Name;
}

Expected<Reading> read(StringRef Bytes, StringRef Name, const Origin &From) {
  Reading Result;
  StringSet<> Taken;
  if (!isContainer(Bytes)) {
    for (auto &[Member, Text] : splitStored(Bytes)) {
      Member = unusedName(Member, Taken);
      if (Error Bad = readText(Text.str(), nameOf(Name, Member), From, Result))
        return Bad;
      Result.Units.back().Member = Member;
    }
    return Result;
  }
  Expected<Contents> Found = unpack(Bytes, Name);
  if (!Found)
    return inContext(Name + ": the file is binary, and cannot be read",
                     Found.takeError());
  if (Found->Modules.empty())
    return makeError("{0}: the file holds machine code, and no IR; compile "
                     "with -emit-llvm, -flto or -fembed-bitcode",
                     Name);
  if (Found->PlainObjects)
    Result.Notes.emplace(
        "not compared: the members of an archive that hold no bitcode");
  for (auto &[Member, Bitcode] : Found->Modules) {
    Member = unusedName(Member, Taken);
    if (Error Bad =
            readBitcode(std::move(Bitcode), nameOf(Name, Member), From, Result))
      return Bad;
    Result.Units.back().Member = Member;
  }
  return Result;
}

Expected<std::unique_ptr<Module>> readAsModule(StringRef Bytes, StringRef Name,
                                               const Origin &From,
                                               StringRef Purpose,
                                               LLVMContext &Context) {
  unsigned Writer = ir::majorOfBitcode({Bytes, Name});
  if (!isContainer(Bytes))
    Writer = writerOfText(spellingOf(Bytes), From);
  if (Writer > OwnMajor)
    return inContext(Name, needsOwnLlvm(Purpose, Writer));
  Expected<std::unique_ptr<Module>> M = ir::parse({Bytes, Name}, Context);
  if (M)
    return M;
  // It may be inside an object, or have syntax that only its own LLVM knows.
  std::optional<Reading> Read = expectedToOptional(read(Bytes, Name, From));
  if (!Read || Read->Units.size() != 1)
    return M;
  consumeError(M.takeError());
  return toModule(Read->Units[0], From.preferred(), Purpose, Context);
}

} // namespace irgate::reading
