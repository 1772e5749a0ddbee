// A back end knows its facts at three moments: of a function, just after it is
// emitted and before it is freed; of stubs, before the printer consumes their
// lists; and of where labels are, once the object has been laid out.
#include "irgate/core/backend/Facts.h"
#include "irgate/core/backend/FunctionFacts.h"
#include "irgate/core/backend/Machine.h"
#include "irgate/core/passes/Clone.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/CodeGen/AsmPrinter.h>
#include <llvm/CodeGen/MachineModuleInfoImpls.h>
#include <llvm/MC/MCAssembler.h>
#include <llvm/MC/MCObjectStreamer.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <set>

using namespace llvm;
using json::Array;
using json::Object;

namespace irgate::core {

json::Value jsonName(StringRef Name) {
  Name.consume_front("\1");
  std::string Text;
  for (size_t Bad = 0; !json::isUTF8(Name, &Bad); Name = Name.substr(Bad + 1))
    Text += (Name.take_front(Bad) + "\\" + toHex(Name.substr(Bad, 1))).str();
  return Text + Name.str();
}

json::Value jsonName(const Value *Symbol) {
  if (!isa_and_nonnull<GlobalValue>(Symbol))
    return nullptr;
  return jsonName(Symbol->getName());
}

namespace {

class FactCollector : public Onlooker {
public:
  void afterFunction(AsmPrinter &Printer) override {
    const Function &F = Printer.MF->getFunction();
    Object Facts{{"name", jsonName(&F)},
                 {"symbol", jsonName(Printer.CurrentFnSym->getName())},
                 {"labels", Object()}};
    Labels.push_back(
        {Printer.getFunctionBegin(), addExceptionFacts(*Printer.MF, Facts)});
    addFrameFacts(*Printer.MF, Facts);
    if (const Object *Personality = Facts.getObject("personality"))
      if (std::optional<StringRef> Name = Personality->getString("name"))
        Personalities.insert(Name->str());
    Functions.push_back(std::move(Facts));
  }

  void afterFunctions(AsmPrinter &Printer) override {
    HasDebugInfo = Printer.hasDebugInfo();
    // Reading a list empties it, so these are copies.
    const Triple &T = Printer.TM.getTargetTriple();
    if (T.isOSBinFormatMachO()) {
      auto Copy = Printer.MMI->getObjFileInfo<MachineModuleInfoMachO>();
      addStubs("pointer", Copy.GetGVStubList());
      addStubs("thread_local", Copy.GetThreadLocalGVStubList());
      addStubs(Copy.getAuthGVStubList());
    } else if (T.isOSBinFormatELF()) {
      auto Copy = Printer.MMI->getObjFileInfo<MachineModuleInfoELF>();
      addStubs("pointer", Copy.GetGVStubList());
      addStubs(Copy.getAuthGVStubList());
    } else if (T.isOSBinFormatCOFF()) {
      auto Copy = Printer.MMI->getObjFileInfo<MachineModuleInfoCOFF>();
      addStubs("pointer", Copy.GetGVStubList());
    }
  }

  void afterLayout(AsmPrinter &Printer) override {
    // LLVM-VERSION: nothing records these two needs but the symbols that the
    // printer makes for them.
    const Triple &T = Printer.TM.getTargetTriple();
    const MCContext &Context = Printer.OutContext;
    NeedsFltUsed =
        T.isX86() && T.isWindowsMSVCEnvironment() &&
        Context.lookupSymbol(T.isX86_32() ? "__fltused" : "_fltused");
    NeedsMorestackAddr = Context.lookupSymbol("__morestack_addr");

    const MCAssembler &Layout =
        static_cast<MCObjectStreamer &>(*Printer.OutStreamer).getAssembler();
    for (auto [Facts, Of] : zip(Functions, Labels))
      for (const auto &[Label, Name] : Of.Names)
        if (Of.Start && Label->isInSection() &&
            &Label->getSection() == &Of.Start->getSection())
          (*Facts.getAsObject()->getObject("labels"))[Name] =
              Layout.getSymbolOffset(*Label) -
              Layout.getSymbolOffset(*Of.Start);
  }

  Object take(const Triple &T) {
    return Object{
        {"module", Object{{"triple", jsonName(T.str())},
                          {"personalities", Array(Personalities)},
                          {"has_debug_info", HasDebugInfo},
                          {"needs_fltused", NeedsFltUsed},
                          {"needs_morestack_addr", NeedsMorestackAddr},
                          {"stubs", Array(make_second_range(Stubs))}}},
        {"functions", std::move(Functions)}};
  }

private:
  void addStubs(StringRef Kind,
                const MachineModuleInfoImpl::SymbolListTy &List) {
    for (const auto &[Stub, To] : List)
      Stubs.try_emplace(
          Stub->getName().str(),
          Object{{"kind", Kind},
                 {"symbol", jsonName(Stub->getName())},
                 {"target", jsonName(To.getPointer()->getName())}});
  }

  void addStubs(const MachineModuleInfoImpl::ExprStubListTy &Authenticated) {
    for (const MCSymbol *Stub : make_first_range(Authenticated))
      Stubs.try_emplace(Stub->getName().str(),
                        Object{{"kind", "authenticated"},
                               {"symbol", jsonName(Stub->getName())}});
  }

  struct FunctionLabels {
    const MCSymbol *Start;
    LabelNames Names;
  };

  Array Functions;
  std::vector<FunctionLabels> Labels; ///< In step with Functions.
  std::set<std::string> Personalities;
  std::map<std::string, json::Value> Stubs;
  bool HasDebugInfo = false, NeedsFltUsed = false, NeedsMorestackAddr = false;
};

/// Writes facts as metadata that reads well in a diff: a line for each record,
/// and none for what is empty or false.
class FactWriter {
public:
  explicit FactWriter(Module &M)
      : Context(M.getContext()),
        Into(*M.getOrInsertNamedMetadata("irgate.facts")) {
    Into.clearOperands();
  }

  void write(const std::string &Path, const json::Value &Fact) {
    if (const Array *List = Fact.getAsArray(); List && !isScalar(Fact)) {
      for (auto [Index, Item] : enumerate(*List))
        write(Path + "[" + utostr(Index) + "]", Item);
    } else if (const Object *Record = Fact.getAsObject()) {
      writeRecord(Path, *Record);
    }
  }

private:
  /// A list of scalars counts as one.
  static bool isScalar(const json::Value &Fact) {
    const Array *List = Fact.getAsArray();
    return List ? !List->empty() && isScalar(List->front())
                : !Fact.getAsObject();
  }

  static std::string textOf(const json::Value &Scalar) {
    if (const Array *List = Scalar.getAsArray())
      return join(map_range(*List, textOf), ",");
    std::optional<StringRef> Text = Scalar.getAsString();
    return Text ? Text->str() : formatv("{0}", Scalar).str();
  }

  void writeRecord(const std::string &Path, const Object &Record) {
    std::vector<std::string> Scalars;
    std::vector<const Object::value_type *> Parts;
    for (const Object::value_type *Member : json::sortedElements(Record)) {
      StringRef Key = Member->first;
      const json::Value &Fact = Member->second;
      // Goldens are shared between triples, and to them block names are noise.
      if (Key == "triple" || Key == "ir_block" || Fact == nullptr ||
          Fact == false)
        continue;
      if (!isScalar(Fact))
        Parts.push_back(Member);
      else
        Scalars.push_back(Key.str() + "=" + textOf(Fact));
    }
    if (!Scalars.empty())
      line(Path, join(Scalars, " "));
    for (const Object::value_type *Part : Parts)
      write(Path + "." + Part->first.str(), Part->second);
  }

  void line(StringRef Path, StringRef Text) {
    Into.addOperand(MDTuple::get(
        Context, {MDString::get(Context, Path), MDString::get(Context, Text)}));
  }

  LLVMContext &Context;
  NamedMDNode &Into;
};

} // namespace

Expected<MachineFacts> machineFacts(Module &M, const CodeOptions &Options) {
  PrettyStackTraceFormat Doing("generating code for %s",
                               M.getTargetTriple().str().c_str());
  auto Machine = makeMachine(M, Options);
  if (!Machine)
    return Machine.takeError();
  const Triple &T = (*Machine)->getTargetTriple();
  FactCollector Facts;
  auto Generator = CodeGenerator::create(
      **Machine,
      capabilityOf(T).Object ? CodeFormat::Object : CodeFormat::Assembly,
      &Facts);
  if (!Generator)
    return Generator.takeError();
  auto Code = (*Generator)->run(M);
  if (!Code)
    return Code.takeError();
  return MachineFacts{Facts.take(T), std::move(*Code)};
}

Error attachMachineFacts(Module &M, const CodeOptions &Options) {
  std::unique_ptr<Module> Copy = cloneModule(M);
  auto Found = machineFacts(*Copy, Options);
  if (!Found)
    return Found.takeError();
  FactWriter Out(M);
  Out.write("module", Found->Facts["module"]);
  for (const json::Value &Function : *Found->Facts.getArray("functions"))
    Out.write("@" + Function.getAsObject()->getString("name")->str(), Function);
  return Error::success();
}

} // namespace irgate::core
