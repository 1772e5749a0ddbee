#include "irgate/harness/ir/Load.h"

#include <llvm/AsmParser/LLParser.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/LLVMBitCodes.h>
#include <llvm/Bitstream/BitstreamReader.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/ModuleSummaryIndex.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/PrettyStackTrace.h>
#include <llvm/Support/SourceMgr.h>

using namespace llvm;

namespace irgate::ir {

/// The number that follows the first \p Marker in \p Text, or 0.
static unsigned versionAfter(StringRef Text, StringRef Marker) {
  unsigned Major = 0;
  Text.split(Marker).second.consumeInteger(10, Major);
  return Major;
}

/// What to add to a reader's error about IR that LLVM \p Writer wrote, where 0
/// is an unknown version.
static std::string versionHint(unsigned Writer, bool UsesRemovedSyntax) {
  if (Writer > LLVM_VERSION_MAJOR)
    return formatv("\nthis IR is too new: LLVM {0} wrote it, and irgate reads "
                   "it with LLVM {1}",
                   Writer, LLVM_VERSION_MAJOR);
  if (UsesRemovedSyntax)
    return formatv("\nthis IR is too old for LLVM {0}'s text parser; have the "
                   "compiler write bitcode, which LLVM upgrades",
                   LLVM_VERSION_MAJOR);
  return "";
}

static Expected<std::unique_ptr<Module>> parseText(MemoryBufferRef Bytes,
                                                   LLVMContext &Context) {
  StringRef Name = Bytes.getBufferIdentifier(), Text = Bytes.getBuffer();
  if (Text.starts_with("\xFF\xFE") || Text.starts_with("\xFE\xFF"))
    return createStringError(Name + ": the file is UTF-16; save it as UTF-8");
  Text.consume_front("\xEF\xBB\xBF");

  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text, Name), SMLoc());
  auto M = std::make_unique<Module>(Name, Context);
  SMDiagnostic Problem;
  // LLVM-VERSION: the parser can skip every entry of a summary but this one.
  ModuleSummaryIndex Unused(/*HaveGVs=*/true);
  bool ReadsSummary = Text.contains("= typeidCompatibleVTable:");
  if (!LLParser(Text, Sources, Problem, M.get(),
                ReadsSummary ? &Unused : nullptr, Context)
           .Run(/*UpgradeDebugInfo=*/false))
    return M;
  if (Text.contains('\0'))
    return createStringError(Name +
                             ": the file is binary, but not LLVM bitcode");

  unsigned Writer = versionAfter(Text, "clang version ");
  std::string Hint =
      versionHint(Writer, Problem.getMessage().contains("no longer supported"));
  if (Hint.empty() && Writer != LLVM_VERSION_MAJOR)
    Hint =
        formatv("\nif a compiler wrote this file, its IR may be too new or "
                "too old for LLVM {0}'s text parser; old bitcode is upgraded "
                "where old text is not",
                LLVM_VERSION_MAJOR);
  return createStringError(
      formatv("{0}:{1}:{2}: {3}{4}", Name, Problem.getLineNo(),
              Problem.getColumnNo() + 1, Problem.getMessage(), Hint));
}

/// The bitcode reader upgrades the layout before any callback sees it.
static Expected<std::string> layoutAsWritten(MemoryBufferRef Bytes) {
  Expected<std::vector<BitcodeModule>> Modules = getBitcodeModuleList(Bytes);
  if (!Modules)
    return Modules.takeError();
  if (Modules->size() != 1)
    return createStringError(formatv(
        "the file holds {0} modules, not one; llvm-modextract takes one out",
        Modules->size()));

  BitstreamCursor Stream(Modules->front().getBuffer());
  SmallVector<uint64_t, 64> Record;
  std::string Layout;
  for (bool InModule = false;;) {
    BitstreamEntry Entry;
    if (Error E = Stream.advance().moveInto(Entry))
      return E;
    if (Entry.Kind == BitstreamEntry::SubBlock) {
      bool Enter = !InModule && Entry.ID == bitc::MODULE_BLOCK_ID;
      if (Error E = Enter ? Stream.EnterSubBlock(Entry.ID) : Stream.SkipBlock())
        return E;
      InModule |= Enter;
    } else if (Entry.Kind == BitstreamEntry::Record) {
      unsigned Code = 0;
      Record.clear();
      if (Error E = Stream.readRecord(Entry.ID, Record).moveInto(Code))
        return E;
      if (InModule && Code == bitc::MODULE_CODE_DATALAYOUT)
        Layout.assign(Record.begin(), Record.end());
    } else if (Entry.Kind == BitstreamEntry::EndBlock) {
      return Layout;
    } else {
      return createStringError("malformed block");
    }
  }
}

/// LLVM-VERSION: only this option stops the bitcode reader from dropping
/// invalid debug info, and from aborting on an invalid module.
static bool keepInvalidDebugInfo() {
  cl::Option *Keep =
      cl::getRegisteredOptions().lookup("disable-auto-upgrade-debug-info");
  return Keep && !Keep->addOccurrence(0, Keep->ArgStr, "true");
}

static Expected<std::unique_ptr<Module>> parseBitcode(MemoryBufferRef Bytes,
                                                      LLVMContext &Context) {
  static const bool Keeps = keepInvalidDebugInfo();
  if (!Keeps)
    return createStringError("this LLVM cannot keep invalid debug info");
  Expected<std::string> Layout = layoutAsWritten(Bytes);
  if (!Layout)
    return Layout.takeError();
  Expected<std::unique_ptr<Module>> M = parseBitcodeFile(
      Bytes, Context,
      ParserCallbacks([&](StringRef, StringRef) { return *Layout; }));
  // After the bodies of functions the reader upgrades it again, unasked.
  if (M)
    (*M)->setDataLayout(*Layout);
  return M;
}

Expected<std::unique_ptr<Module>> parse(MemoryBufferRef Bytes,
                                        LLVMContext &Context) {
  if (!isBitcode(Bytes.getBuffer().bytes_begin(),
                 Bytes.getBuffer().bytes_end()))
    return parseText(Bytes, Context);
  Expected<std::unique_ptr<Module>> M = parseBitcode(Bytes, Context);
  if (M)
    return M;
  std::string Why = toString(M.takeError());
  return createStringError(
      Bytes.getBufferIdentifier() + ": cannot read the bitcode: " + Why +
      versionHint(versionAfter(Why, "Producer: 'LLVM"), false));
}

Error verify(const Module &M) {
  std::string Complaints;
  raw_string_ostream Out(Complaints);
  if (!verifyModule(M, &Out))
    return Error::success();
  return createStringError(StringRef(Complaints).rtrim());
}

Expected<std::unique_ptr<MemoryBuffer>> read(StringRef File) {
  auto Bytes = MemoryBuffer::getFileOrSTDIN(File);
  if (!Bytes)
    return createStringError(File + ": " + Bytes.getError().message());
  return std::move(*Bytes);
}

Expected<OwnedModule> load(MemoryBufferRef Bytes, bool Verify) {
  std::string Name = Bytes.getBufferIdentifier().str();
  PrettyStackTraceFormat Doing(
      "reading %s, which may be corrupt or nested too deeply", Name.c_str());
  OwnedModule Loaded{std::make_unique<LLVMContext>()};
  if (Error E = parse(Bytes, *Loaded.Context).moveInto(Loaded.Module))
    return E;
  if (Error E = Verify ? verify(*Loaded.Module) : Error::success())
    return createStringError(Name + ": invalid IR: " + toString(std::move(E)));
  return Loaded;
}

Expected<OwnedModule> load(StringRef File, bool Verify) {
  auto Bytes = read(File);
  if (!Bytes)
    return Bytes.takeError();
  return load({(*Bytes)->getBuffer(), File == "-" ? "standard input" : File},
              Verify);
}

} // namespace irgate::ir
