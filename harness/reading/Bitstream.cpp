#include "irgate/harness/reading/Bitstream.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>

using namespace llvm;

namespace irgate::reading {
namespace {

class Scanner {
public:
  Scanner(StringRef File, const BitcodeModule &M)
      : File(File), Strings(M.getStrtab()), Stream(M.getBuffer()),
        FirstBit(8 * (M.getBuffer().begin() - File.begin())) {}

  Expected<BitcodeFacts> scan() {
    while (!Stream.AtEndOfStream()) {
      BitstreamEntry Entry;
      if (Error Bad = Stream.advance().moveInto(Entry))
        return Bad;
      if (Entry.Kind != BitstreamEntry::SubBlock)
        break;
      if (Error Bad = scanBlock(Entry.ID, /*Depth=*/0))
        return Bad;
    }
    return std::move(Facts);
  }

private:
  Error scanBlock(unsigned Block, unsigned Depth) {
    if (Block == bitc::BLOCKINFO_BLOCK_ID) {
      if (Error Bad = Stream.ReadBlockInfoBlock().moveInto(Abbreviations))
        return Bad;
      Stream.setBlockInfo(Abbreviations ? &*Abbreviations : nullptr);
      return Error::success();
    }
    if (Depth > 2 ||
        !is_contained<unsigned>(
            {bitc::MODULE_BLOCK_ID, bitc::PARAMATTR_BLOCK_ID,
             bitc::PARAMATTR_GROUP_BLOCK_ID, bitc::METADATA_KIND_BLOCK_ID,
             bitc::FUNCTION_BLOCK_ID, bitc::METADATA_ATTACHMENT_ID},
            Block))
      return Stream.SkipBlock();
    if (Error Bad = Stream.EnterSubBlock(Block))
      return Bad;
    if (Block == bitc::FUNCTION_BLOCK_ID && NextBody < Bodies.size())
      Function = Bodies[NextBody++];
    while (true) {
      BitstreamEntry Entry;
      if (Error Bad = Stream.advance().moveInto(Entry))
        return Bad;
      if (Entry.Kind == BitstreamEntry::EndBlock)
        return Error::success();
      if (Entry.Kind == BitstreamEntry::Error)
        return createStringError("malformed block");
      if (Entry.Kind == BitstreamEntry::SubBlock) {
        if (Error Bad = scanBlock(Entry.ID, Depth + 1))
          return Bad;
        continue;
      }
      unsigned Code = 0;
      uint64_t Start = FirstBit + Stream.GetCurrentBitNo();
      Record.clear();
      if (Error Bad = Stream.readRecord(Entry.ID, Record).moveInto(Code))
        return Bad;
      if (Block == bitc::PARAMATTR_GROUP_BLOCK_ID && Record.size() > 1)
        noteGroup(Entry.ID == bitc::UNABBREV_RECORD ? Start : 0);
      else if (!Record.empty())
        noteRecord(Block, Code);
    }
  }

  /// A group is its id, whose it is, and then its attributes, of which the
  /// plain ones come first, each after a 0. Unless \p Bit is 0, the record
  /// begins there, and has five bits of a number in each six.
  void noteGroup(uint64_t Bit) {
    constexpr uint64_t OfFunction = 0xFFFFFFFF;
    if (Record[1] != OfFunction) {
      Groups[Record[0]] = Record.size();
      return;
    }
    if (!Bit)
      return;
    auto Skip = [&](uint64_t Number) {
      Bit += 6 * std::max(1, (llvm::bit_width(Number) + 4) / 5);
    };
    for (uint64_t Number : {uint64_t(bitc::PARAMATTR_GRP_CODE_ENTRY),
                            uint64_t(Record.size()), Record[0], Record[1]})
      Skip(Number);
    for (size_t At = 2; At + 1 < Record.size() && Record[At] == 0; At += 2) {
      Skip(0);
      if (Record[At + 1] == bitc::ATTR_KIND_STRICT_FP)
        Facts.StrictFp.push_back(Bit);
      Skip(Record[At + 1]);
    }
  }

  void noteRecord(unsigned Block, unsigned Code) {
    ArrayRef<uint64_t> Rest = ArrayRef(Record).drop_front();
    if (Block == bitc::PARAMATTR_BLOCK_ID) {
      uint64_t &List = Lists.emplace_back();
      for (uint64_t Group : Record)
        List += Groups[Group];
    } else if (Block == bitc::METADATA_KIND_BLOCK_ID) {
      Kinds[Record[0]] = "!" + std::string(Rest.begin(), Rest.end());
    } else if (Block == bitc::METADATA_ATTACHMENT_ID) {
      // Pairs of a kind and a node, after the instruction if there is one.
      for (size_t At = Record.size() % 2; At < Record.size(); At += 2)
        add(Kinds[Record[At]], 1);
    } else if (Block == bitc::FUNCTION_BLOCK_ID) {
      if (Code == bitc::FUNC_CODE_INST_CALL ||
          Code == bitc::FUNC_CODE_INST_INVOKE ||
          Code == bitc::FUNC_CODE_INST_CALLBR)
        addAttributes(Record[0]);
    } else if (Block == bitc::MODULE_BLOCK_ID &&
               Code == bitc::MODULE_CODE_FUNCTION) {
      noteFunction();
    } else if (Block == bitc::MODULE_BLOCK_ID &&
               Code == bitc::MODULE_CODE_GLOBALVAR && !Rest.empty()) {
      if (StringRef Name = Strings.substr(Record[0], Rest[0]);
          Name == "llvm.global_ctors" || Name == "llvm.global_dtors")
        Facts.Intrinsics.push_back(Name.begin() - File.begin());
    }
  }

  void noteFunction() {
    enum { NameOffset, NameSize, IsDeclaration = 4, Attributes = 6 };
    if (Record.size() <= Attributes)
      return;
    Function = Strings.substr(Record[NameOffset], Record[NameSize]);
    if (!Record[IsDeclaration])
      Bodies.push_back(Function);
    if (Function.starts_with("llvm."))
      Facts.Intrinsics.push_back(Function.begin() - File.begin());
    addAttributes(Record[Attributes]);
  }

  void addAttributes(uint64_t List) {
    if (List == 0 || List > Lists.size())
      return;
    add("attribute of a parameter or result", Lists[List - 1]);
  }

  void add(const std::string &What, uint64_t Count) {
    if (Count)
      Facts.Counts[{Function.str(), What}] += Count;
  }

  StringRef File, Strings;
  BitstreamCursor Stream;
  uint64_t FirstBit;
  std::optional<BitstreamBlockInfo> Abbreviations;
  SmallVector<uint64_t, 64> Record;
  /// The size of the records for parameters and results in each attribute group
  /// and list. Counting so needs no knowledge of the attributes themselves.
  std::map<uint64_t, uint64_t> Groups;
  std::vector<uint64_t> Lists;
  std::map<uint64_t, std::string> Kinds;
  /// The functions that have bodies, in the order of their blocks.
  std::vector<StringRef> Bodies;
  size_t NextBody = 0;
  StringRef Function;
  BitcodeFacts Facts;
};

} // namespace

Expected<BitcodeFacts> scanBitcode(StringRef Bitcode) {
  auto Modules = getBitcodeModuleList({Bitcode, ""});
  if (!Modules)
    return Modules.takeError();
  if (Modules->empty())
    return createStringError("it has no module");
  return Scanner(Bitcode, Modules->front()).scan();
}

std::string findDropped(const BitcodeFacts &Written, const BitcodeFacts &Kept) {
  constexpr size_t MostShown = 5;
  SmallVector<std::string> Lines;
  for (const auto &[Place, Count] : Written.Counts)
    if (auto Left = Kept.Counts.find(Place);
        Lines.size() < MostShown &&
        (Left == Kept.Counts.end() || Left->second < Count))
      Lines.push_back("the bitcode reader drops an invalid " + Place.second +
                      " in @" + Place.first);
  return join(Lines, "\n");
}

} // namespace irgate::reading
