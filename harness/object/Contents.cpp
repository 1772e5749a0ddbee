#include "irgate/harness/object/Check.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Mangler.h>
#include <llvm/Target/TargetMachine.h>

using namespace llvm;

namespace irgate::object {
namespace {

class Lister {
public:
  Lister(const Module &M, const TargetMachine &Machine)
      : M(M), Machine(Machine), Layout(M.getDataLayout()) {}

  Contents list() {
    Contents All{Machine.getTargetTriple(), Layout.getPointerSize()};
    for (const GlobalValue &Value : M.global_values())
      if (!Value.isDeclarationForLinker() && !nameOf(Value).empty())
        All.Symbols.push_back(describe(Value));
    All.Constructors = functionsIn("llvm.global_ctors");
    All.Destructors = functionsIn("llvm.global_dtors");
    return All;
  }

private:
  bool isEmulated(const GlobalValue &Value) const {
    return Value.isThreadLocal() && Machine.useEmulatedTLS();
  }

  /// Empty for what symbol tables leave out.
  std::string nameOf(const GlobalValue &Value) const {
    if (Value.hasPrivateLinkage() || !Value.hasName() ||
        Value.getName().starts_with("llvm.") ||
        Value.getSection() == "llvm.metadata")
      return "";
    std::string Name;
    raw_string_ostream Out(Name);
    if (isEmulated(Value))
      Mangler::getNameWithPrefix(Out, "__emutls_v." + Value.getName(), Layout);
    else
      Names.getNameWithPrefix(Out, &Value, /*CannotUsePrivateLabel=*/false);
    StringRef Temporary = Layout.getPrivateGlobalPrefix();
    return !Temporary.empty() && StringRef(Name).starts_with(Temporary) ? ""
                                                                        : Name;
  }

  /// Optimisation merges local variables, GPU back ends inline and delete local
  /// functions, and a constant that only holds an address can become a GOT
  /// entry.
  bool mayVanish(const GlobalValue &Value) const {
    return (Value.hasLocalLinkage() &&
            (Machine.getOptLevel() != CodeGenOptLevel::None ||
             Machine.getTargetTriple().isGPU())) ||
           (Value.hasGlobalUnnamedAddr() && Value.isDiscardableIfUnused() &&
            isa<GlobalVariable>(Value));
  }

  Contents::Symbol describe(const GlobalValue &Value) const {
    Contents::Symbol Made{.Name = nameOf(Value),
                          .External = !Value.hasLocalLinkage(),
                          .Optional = mayVanish(Value)};
    if (isEmulated(Value) || !isa<GlobalObject>(Value))
      return Made;
    Made.ThreadLocal = Value.isThreadLocal();
    // The symbol of a Mach-O thread-local is that of a descriptor.
    if (Made.ThreadLocal && Machine.getTargetTriple().isOSBinFormatMachO())
      return Made;
    Made.Section = Value.getSection();
    if (auto *Variable = dyn_cast<GlobalVariable>(&Value)) {
      Made.Size = Layout.getTypeAllocSize(Variable->getValueType());
      findPointers(Variable->getInitializer(), Made.Pointers);
    }
    return Made;
  }

  void findPointers(const Constant *Initialiser,
                    std::vector<Contents::Pointer> &Into) const {
    SmallVector<std::pair<const Constant *, uint64_t>> Left{{Initialiser, 0}};
    while (!Left.empty()) {
      auto [Part, Offset] = Left.pop_back_val();
      if (isa<ConstantStruct, ConstantArray>(Part)) {
        auto *Struct = dyn_cast<StructType>(Part->getType());
        for (const Use &Field : reverse(Part->operands())) {
          unsigned I = Field.getOperandNo();
          uint64_t At =
              Struct ? Layout.getStructLayout(Struct)->getElementOffset(I)
                     : I * Layout.getTypeAllocSize(Field->getType());
          Left.emplace_back(cast<Constant>(Field), Offset + At);
        }
      } else if (auto *Exact =
                     dyn_cast<GlobalValue>(Part->stripPointerCasts())) {
        Into.push_back({Offset, nameOf(*Exact)});
      } else if (isa<GlobalValue>(Part->stripInBoundsOffsets())) {
        Into.push_back({Offset, ""});
      }
    }
  }

  std::vector<std::string> functionsIn(StringRef Table) const {
    std::vector<std::string> Found;
    const GlobalVariable *List = M.getNamedGlobal(Table);
    if (!List || !List->hasInitializer())
      return Found;
    for (const Value *Item : List->getInitializer()->operands()) {
      const Constant *Entry = cast<Constant>(Item);
      auto *Called = dyn_cast<GlobalValue>(
          Entry->getAggregateElement(1)->stripPointerCasts());
      if (!Called) // A null ends the list.
        break;
      // An entry belongs to the object that defines its key.
      auto *Key = dyn_cast<GlobalValue>(
          Entry->getAggregateElement(2)->stripPointerCasts());
      if (!Key || !Key->isDeclarationForLinker())
        Found.push_back(nameOf(*Called));
    }
    return Found;
  }

  const Module &M;
  const TargetMachine &Machine;
  const DataLayout &Layout;
  Mangler Names;
};

} // namespace

Contents contentsOf(const Module &M, const TargetMachine &Machine) {
  return Lister(M, Machine).list();
}

} // namespace irgate::object
