#include "irgate/harness/ir/Load.h"
#include "irgate/harness/support/Encoding.h"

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

Error checkIsText(MemoryBufferRef Bytes) {
  StringRef Name = Bytes.getBufferIdentifier(), Text = Bytes.getBuffer();
  if (Error Refused = expectUtf8(Text, Name))
    return Refused;
  // A dump of one function may even parse, without its attributes.
  StringRef Start = Text.take_front(1000);
  if (Start.contains("*** IR Dump ") && Text.contains("\ndefine ") &&
      !Start.contains("; ModuleID") && !Start.contains("source_filename"))
    return createStringError(
        Name + ": this is a dump of one function, without the rest of its "
               "module; add -print-module-scope to the option that printed it");
  return Error::success();
}

bool blamesOldSyntax(StringRef Message) {
  return Message.contains("no longer supported") ||
         Message.contains(", inrange i");
}

/// What to add to a parser's error, if its cause is known.
static std::string hintFor(StringRef Text, StringRef Message) {
  if (blamesOldSyntax(Message))
    return formatv("\nthis syntax is too old for LLVM {0}; name the LLVM that "
                   "wrote it with --llvm",
                   LLVM_VERSION_MAJOR);
  if (Message.contains("use of undefined") && Text.contains("define ") &&
      !Text.contains("source_filename") && !Text.contains("target triple"))
    return "\nif this is a dump of one function, add -print-module-scope to "
           "the option that printed it";
  return "";
}

Error parseError(MemoryBufferRef Bytes, unsigned Line, unsigned Column,
                 StringRef Message) {
  StringRef Name = Bytes.getBufferIdentifier(), Text = Bytes.getBuffer();
  if (Text.contains('\0'))
    return createStringError(Name +
                             ": the file is binary, but not LLVM bitcode");
  constexpr size_t Around = 100;
  StringRef Quoted = Text;
  for (unsigned Skipped = 1; Skipped < Line; ++Skipped)
    Quoted = Quoted.split('\n').second;
  Quoted = Quoted.split('\n').first.substr(
      Column - std::min<size_t>(Column, Around), 2 * Around);
  std::string Said = formatv("{0}:{1}:{2}: {3}\n  {4}", Name, Line, Column,
                             Message, Quoted.trim());
  return createStringError(Twine(Said) + hintFor(Text, Said));
}

static Expected<std::unique_ptr<Module>> parseText(MemoryBufferRef Bytes,
                                                   LLVMContext &Context) {
  StringRef Name = Bytes.getBufferIdentifier(), Text = Bytes.getBuffer();
  if (Error Unusable = checkIsText(Bytes))
    return Unusable;
  Text = withoutByteOrderMark(Text);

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
  return parseError({Text, Name}, Problem.getLineNo(),
                    Problem.getColumnNo() + 1, Problem.getMessage());
}

Expected<std::string> layoutAsWritten(MemoryBufferRef Bytes) {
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

unsigned majorOfBitcode(MemoryBufferRef Bytes) {
  std::string Producer =
      expectedToOptional(getBitcodeProducerString(Bytes)).value_or("");
  unsigned Major = 0;
  if (StringRef Version = Producer; Version.consume_front("LLVM"))
    Version.consumeInteger(10, Major);
  return Major;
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
  // Newer bitcode often reads without an error, but loses what is new in it.
  if (unsigned Writer = majorOfBitcode(Bytes); Writer > LLVM_VERSION_MAJOR)
    return createStringError(
        formatv("it is too new: LLVM {0} wrote it, and this needs IR that LLVM "
                "{1} can read",
                Writer, LLVM_VERSION_MAJOR));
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
  return createStringError(
      Bytes.getBufferIdentifier() +
      ": cannot read the bitcode: " + toString(M.takeError()));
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
