#include "irgate/harness/code/Unwind.h"

#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/DebugInfo/DWARF/LowLevel/DWARFCFIProgram.h>
#include <llvm/DebugInfo/DWARF/LowLevel/DWARFDataExtractorSimple.h>

using namespace llvm;

namespace irgate::code {
namespace {

/// Reads .eh_frame: common entries, and after each the functions that use it.
class FrameReader {
public:
  FrameReader(const Image &Of, uint32_t Index)
      : Of(Of), Index(Index), In(Of.Sections[Index]),
        Data(In.Bytes, Of.Triple.isLittleEndian(),
             Of.Triple.isArch64Bit() ? 8 : 4) {}

  std::optional<std::vector<UnwindRecord>> read() {
    for (uint64_t Begin = 0, End = 0; Begin < In.Size; Begin = End) {
      At = Begin;
      End = Begin + 4 + Data.getU32(&At);
      if (End > In.Size)
        return std::nullopt;
      if (End == At)
        continue;
      uint32_t Back = Data.getU32(&At);
      if (Back ? !readFunction(Begin + 4 - Back, {Index, Begin, End})
               : !readCommon(Commons[Begin], End))
        return std::nullopt;
    }
    return std::move(Records);
  }

private:
  struct Common {
    uint64_t CodeFactor = 1;
    int64_t DataFactor = 1;
    uint8_t AddressEncoding = 0, TableEncoding = dwarf::DW_EH_PE_omit;
    UnwindRecord Shared;
  };

  unsigned widthOf(uint8_t Encoding) const {
    return Encoding & 7 ? 1U << (std::clamp(Encoding & 7, 2, 4) - 1)
                        : Data.getAddressSize();
  }

  /// Where the pointer that comes next leads; nowhere if it is null.
  Reference readPointer(uint8_t Encoding) {
    uint64_t Field = std::exchange(At, At + widthOf(Encoding));
    if (ArrayRef<Reference> Found = In.referencesIn(Field, At); !Found.empty())
      return Found.front();
    // Mach-O's assembler fills it in, since its sections have addresses.
    int64_t Distance = Of.numberAt(In, Field, widthOf(Encoding));
    uint64_t Address = In.Address + Field + Distance;
    Reference R{.Offset = Field};
    if (Distance && Of.Triple.isOSBinFormatMachO())
      R.Section = Of.sectionAt(Address);
    R.Addend = R.Section == Nothing ? Distance
                                    : Address - Of.Sections[R.Section].Address;
    return R;
  }

  bool readCommon(Common &C, uint64_t End) {
    uint8_t Version = Data.getU8(&At);
    StringRef Augmentation = Data.getCStrRef(&At);
    if (Version > 3 || !Augmentation.starts_with("z"))
      return false;
    C.CodeFactor = Data.getULEB128(&At);
    C.DataFactor = Data.getSLEB128(&At);
    uint64_t Return = Version == 1 ? Data.getU8(&At) : Data.getULEB128(&At);
    uint64_t Length = Data.getULEB128(&At), Rules = At + Length;
    for (char Letter : Augmentation)
      if (Letter == 'R')
        C.AddressEncoding = Data.getU8(&At);
      else if (Letter == 'L')
        C.TableEncoding = Data.getU8(&At);
      else if (Letter == 'P')
        C.Shared.Links.emplace_back(".cfi_personality",
                                    readPointer(Data.getU8(&At)));
    At = Rules;
    UnwindRecord Initial;
    if (!readRules(C, End, Initial))
      return false;
    std::string Line =
        formatv(".cfi_startproc {0}, return {1}", Augmentation, Return);
    for (StringRef Rule : make_second_range(Initial.Rules))
      Line += ", " + Rule.substr(strlen(".cfi_")).str();
    C.Shared.Rules.emplace_back(0, Line);
    return true;
  }

  bool readFunction(uint64_t CommonAt, Range Bytes) {
    auto Found = Commons.find(CommonAt);
    if (Found == Commons.end())
      return false;
    const Common &C = Found->second;
    UnwindRecord &R = Records.emplace_back(C.Shared);
    R.Bytes = Bytes;
    R.Function = readPointer(C.AddressEncoding);
    At += widthOf(C.AddressEncoding);
    uint64_t Length = Data.getULEB128(&At), Rules = At + Length;
    if (Length && C.TableEncoding != dwarf::DW_EH_PE_omit)
      R.Links.emplace_back(".cfi_lsda", readPointer(C.TableEncoding));
    At = Rules;
    return readRules(C, Bytes.End, R);
  }

  bool readRules(const Common &C, uint64_t End, UnwindRecord &Into) {
    using namespace dwarf;
    CFIProgram Program(C.CodeFactor, C.DataFactor, Of.Triple.getArch());
    if (errorToBool(Program.parse(Data, &At, End)))
      return false;
    uint64_t Offset = 0;
    for (const CFIProgram::Instruction &I : Program) {
      if (I.Opcode == DW_CFA_nop)
        continue;
      StringRef Name = Program.callFrameString(I.Opcode);
      Name.consume_front("DW_CFA_");
      if (Name.starts_with("advance_loc")) {
        Offset += I.Ops[0] * C.CodeFactor;
        continue;
      }
      std::string Line = ".cfi_" + Name.str();
      for (auto [Number, Operand] : enumerate(I.Ops))
        Line += " " + itostr(Number == 1 && Name.contains("offset")
                                 ? Operand * C.DataFactor
                                 : Operand);
      if (I.Expression)
        Line += " " + toHex(I.Expression->getData());
      Into.Rules.emplace_back(Offset, Line);
    }
    return true;
  }

  const Image &Of;
  uint32_t Index;
  const Section &In;
  DWARFDataExtractorSimple Data;
  uint64_t At = 0;
  std::map<uint64_t, Common> Commons;
  std::vector<UnwindRecord> Records;
};

} // namespace

std::optional<std::vector<UnwindRecord>> readUnwindRecords(const Image &Of,
                                                           uint32_t Index) {
  const Section &In = Of.Sections[Index];
  if (In.Bytes.size() != In.Size)
    return std::nullopt;
  if (In.Holds == Role::Frames)
    return FrameReader(Of, Index).read();
  std::vector<UnwindRecord> All;
  for (uint64_t At = 0; At < In.Size; At += In.RecordSize) {
    ArrayRef<Reference> First = In.referencesIn(At, At + 1);
    // ARM names the personality routine in a relocation without a field.
    const auto *Function = find_if(First, [](auto &R) { return R.Width; });
    if (Function == First.end() || At + In.RecordSize > In.Size)
      return std::nullopt;
    All.push_back({*Function, {Index, At, At + In.RecordSize}});
  }
  return All;
}

} // namespace irgate::code
