// The code of a wasm object becomes one section, and each data segment another.
#include "irgate/harness/code/Image.h"

#include <llvm/Object/Wasm.h>

using namespace llvm;

namespace irgate::code {

static std::string wasmType(unsigned Type) {
  static constexpr std::pair<unsigned, StringRef> Names[] = {
      {wasm::WASM_TYPE_I32, "i32"},
      {wasm::WASM_TYPE_I64, "i64"},
      {wasm::WASM_TYPE_F32, "f32"},
      {wasm::WASM_TYPE_F64, "f64"},
      {wasm::WASM_TYPE_V128, "v128"}};
  for (auto [Number, Name] : Names)
    if (Number == Type)
      return Name.str();
  return "type" + utohexstr(Type);
}

static std::string wasmSignature(const wasm::WasmSignature &Signature) {
  auto List = [](ArrayRef<wasm::ValType> Types) {
    return join(
        map_range(Types, [](wasm::ValType T) { return wasmType(unsigned(T)); }),
        " ");
  };
  return "(" + List(Signature.Params) + ") to (" + List(Signature.Returns) +
         ")";
}

static std::string wasmProperties(const obj::WasmSymbol &From) {
  std::string Text = From.isBindingLocal()  ? "local"
                     : From.isBindingWeak() ? "weak"
                                            : "global";
  if (From.isHidden())
    Text += " hidden";
  if (uint32_t Rest = From.Info.Flags & ~(wasm::WASM_SYMBOL_BINDING_MASK |
                                          wasm::WASM_SYMBOL_VISIBILITY_MASK |
                                          wasm::WASM_SYMBOL_UNDEFINED))
    Text += " flags 0x" + utohexstr(Rest);
  if (From.Signature)
    Text += " " + wasmSignature(*From.Signature);
  if (From.GlobalType)
    Text += (From.GlobalType->Mutable ? " mutable " : " constant ") +
            wasmType(From.GlobalType->Type);
  if (From.Info.ImportModule)
    Text += " from " + From.Info.ImportModule->str();
  if (From.Info.ImportName && *From.Info.ImportName != From.Info.Name)
    Text += " as " + From.Info.ImportName->str();
  return Text;
}

static std::string wasmComdat(const obj::WasmObjectFile &File, uint32_t Index) {
  const std::vector<StringRef> &All = File.linkingData().Comdats;
  return Index < All.size() ? All[Index].str() : "";
}

static Symbol readWasmSymbol(const obj::WasmObjectFile &File,
                             const obj::WasmSymbol &From) {
  Symbol S{From.Info.Name.str(), wasmProperties(From)};
  S.IsLabel =
      From.isTypeSection() ||
      (From.isTypeData() && From.isBindingLocal() && isLabelName(S.Name));
  if (From.isDefined() && From.isTypeData() &&
      !(From.Info.Flags & wasm::WASM_SYMBOL_ABSOLUTE)) {
    S.Section = 1 + From.Info.DataRef.Segment;
    S.Offset = From.Info.DataRef.Offset;
    S.Size = From.Info.DataRef.Size;
  } else if (From.isDefined() && From.isTypeFunction()) {
    const wasm::WasmFunction &F =
        File.functions()[From.Info.ElementIndex -
                         File.getNumImportedFunctions()];
    S.Section = 0;
    S.Offset = F.CodeSectionOffset;
    S.Size = F.Size;
    S.Preamble = F.Size - F.Body.size();
    for (const wasm::WasmLocalDecl &Local : F.Locals)
      S.Locals += formatv(" {0}*{1}", Local.Count, wasmType(Local.Type));
    if (F.ExportName)
      S.Properties += " exported as " + F.ExportName->str();
    if (std::string Comdat = wasmComdat(File, F.Comdat); !Comdat.empty())
      S.Properties += Comdat == S.Name ? " comdat" : " comdat " + Comdat;
  }
  return S;
}

static void addWasmReference(const obj::WasmObjectFile &File,
                             const wasm::WasmRelocation &From, uint64_t Start,
                             Section &In) {
  StringRef Type = wasm::relocTypetoString(From.Type);
  Type.consume_front("R_WASM_");
  Reference R{From.Offset - Start, Type.str(), From.Index, Nothing,
              From.Addend};
  if (From.Type == wasm::R_WASM_TYPE_INDEX_LEB)
    R.Type = wasmSignature(File.types()[std::exchange(R.Symbol, Nothing)]);
  // The field has the address within this object. A LEB keeps its length.
  bool IsLeb = Type.contains("LEB"), IsWide = Type.contains("64");
  size_t Width = IsLeb ? (IsWide ? 10 : 5) : (IsWide ? 8 : 4);
  if (R.Offset + Width <= In.Bytes.size()) {
    for (char &Byte : MutableArrayRef(&In.Bytes[R.Offset], Width))
      Byte = char(IsLeb ? Byte & 0x80 : 0);
    R.Width = IsLeb ? 0 : Width;
  }
  In.References.push_back(std::move(R));
}

static void readWasmSection(const obj::WasmObjectFile &File,
                            const obj::WasmSection &From, Image &Into) {
  Section *In = nullptr;
  if (From.Type == wasm::WASM_SEC_CODE) {
    In = Into.Sections.data();
    In->Holds = Role::Code;
  } else if (From.Type == wasm::WASM_SEC_GLOBAL ||
             (From.Type == wasm::WASM_SEC_CUSTOM &&
              !isIgnoredSection(From.Name) &&
              !From.Name.starts_with("reloc.") &&
              !is_contained({"linking", "producers", "name"}, From.Name))) {
    In = &Into.Sections.emplace_back(
        Section{.Name = From.Name.empty() ? "globals" : From.Name.str(),
                .Holds = Role::Constants});
  }
  if (In) {
    In->Bytes = toStringRef(From.Content);
    In->Size = In->Bytes.size();
    for (const wasm::WasmRelocation &R : From.Relocations)
      addWasmReference(File, R, 0, *In);
  }
  if (From.Type != wasm::WASM_SEC_DATA)
    return;
  ArrayRef<obj::WasmSegment> Segments = File.dataSegments();
  for (const wasm::WasmRelocation &R : From.Relocations)
    if (size_t After = partition_point(Segments,
                                       [&](const obj::WasmSegment &S) {
                                         return S.SectionOffset <= R.Offset;
                                       }) -
                       Segments.begin())
      addWasmReference(File, R, Segments[After - 1].SectionOffset,
                       Into.Sections[After]);
}

Error readWasm(const obj::ObjectFile &Any, Image &Into) {
  const auto &File = cast<obj::WasmObjectFile>(Any);
  Into.Sections.push_back({.Name = "code"});
  for (const obj::WasmSegment &Each : File.dataSegments()) {
    const wasm::WasmDataSegment &From = Each.Data;
    Into.Sections.push_back(
        {.Name = From.Name.str(),
         .Flags = "flags 0x" + utohexstr(From.LinkingFlags),
         .Comdat = wasmComdat(File, From.Comdat),
         .Holds = From.Name.starts_with(".rodata") ||
                          From.Name.starts_with(".data.rel.ro")
                      ? Role::Constants
                      : Role::Variables,
         .Size = From.Content.size(),
         .Alignment = uint64_t(1) << (From.Alignment & 63),
         .Bytes = toStringRef(From.Content).str()});
  }
  for (obj::SectionRef From : File.sections())
    readWasmSection(File, File.getWasmSection(From), Into);
  for (const obj::SymbolRef &From : File.symbols())
    Into.Symbols.push_back(readWasmSymbol(File, File.getWasmSymbol(From)));
  for (auto [Place, Init] : enumerate(File.linkingData().InitFunctions))
    Into.Symbols[Init.Symbol].Properties +=
        formatv(" constructor {0} of priority {1}", Place + 1, Init.Priority);
  return Error::success();
}

} // namespace irgate::code
