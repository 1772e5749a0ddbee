#include "irgate/core/emit/ModuleEmitter.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/FunctionEmitter.h"
#include "irgate/core/emit/Mangle.h"

using namespace llvm;

namespace irgate::core {

ModuleEmitter::ModuleEmitter(Unit &U, ModuleEntry &Entry) : U(U), Entry(Entry) {
  if (U.Options.DebugInfo)
    Debug = std::make_unique<DebugInfo>(U, Entry);
}

void ModuleEmitter::introduce(const Member &New) {
  U.introduce(New);
  if (!New.decl().External && !(New.Variable && New.Variable->InRegister))
    Pending.push_back(New);
}

void ModuleEmitter::introduceMembers() {
  for (const Member &M : Entry.Members)
    introduce(M);
}

void ModuleEmitter::emitVariable(const Member &Of) {
  const VariableDecl &D = *Of.Variable;
  auto *V = cast<GlobalVariable>(U.symbol(Of));
  if (D.Init)
    V->setInitializer(U.initialiser(*D.Init, D.Type, Entry));
  if (Debug)
    Debug->describe(*V, D);
}

void ModuleEmitter::emitMembers() {
  if (Coverage::isWanted(U, Entry))
    Lines.emplace(U, Entry.Decl);
  size_t Done = 0;
  while (Done < Pending.size()) {
    Member Next = Pending[Done++];
    within(Entry.Decl, Next.decl(), [&] {
      if (Next.Function)
        FunctionEmitter(*this, Next).emit();
      else
        emitVariable(Next);
    });
  }
}

GlobalVariable *ModuleEmitter::gateOf(const FunctionDecl &F) {
  if (!F.Template || (F.Does != Role::Dtor && F.Does != Role::SharedDtor))
    return nullptr;
  GlobalVariable *&Gate = Gates[&F];
  if (!Gate) {
    std::string Name = mangleGate(Entry.Decl.Name, F);
    Type *Int32 = Type::getInt32Ty(U.Context);
    Gate = F.External ? U.declareVariable(Name, Int32)
                      : U.defineVariable(Name, ConstantInt::get(Int32, 0));
    if (!F.External)
      U.makeMergeable(*Gate);
    Gate->setThreadLocal(F.Does == Role::Dtor);
    Gate->setAlignment(U.M.getDataLayout().getABITypeAlign(Int32));
  }
  return Gate;
}

Value *addToGate(IRBuilderBase &B, GlobalObject *Counter, int Step) {
  Value *Address = Counter;
  if (Counter->isThreadLocal())
    Address = B.CreateThreadLocalAddress(Counter);
  Value *Sum = B.CreateAdd(B.CreateLoad(B.getInt32Ty(), Address),
                           ConstantInt::getSigned(B.getInt32Ty(), Step));
  B.CreateStore(Sum, Address);
  return Sum;
}

/// The module's own first, and then those of template instances.
SmallVector<Member> ModuleEmitter::functionsIn(Role Wanted) const {
  SmallVector<Member> Found;
  for (bool Template : {false, true})
    for (const Member &M : Entry.Members)
      if (M.Function && M.Function->Does == Wanted &&
          M.Function->Template == Template)
        Found.push_back(M);
  return Found;
}

/// What the record has for the functions that do \p Does: nothing, the only
/// one, or a forwarder called \p Name. A constructor forwarder also counts up
/// the gates of the destructors that do \p Gated.
Constant *ModuleEmitter::fillSlot(StringRef Mangled, Role Does, Role Gated,
                                  StringRef Name) {
  SmallVector<Member> Callees = functionsIn(Does);
  if (Does == Role::Dtor || Does == Role::SharedDtor)
    std::reverse(Callees.begin(), Callees.end());
  SmallVector<GlobalObject *> Counted;
  if (Gated != Role::None)
    for (const Member &Dtor : functionsIn(Gated))
      if (GlobalObject *Gate = gateOf(*Dtor.Function))
        Counted.push_back(Gate);
  if (Counted.empty() && Callees.size() <= 1)
    return Callees.empty() ? nullptr : U.symbol(Callees[0]);

  Function *Forwarder =
      U.defineGenerated(Mangled + Twine(Name.size()) + Name + "Z");
  IRBuilder<> B(&Forwarder->getEntryBlock());
  for (const Member &Callee : Callees)
    B.CreateCall(U.Action, U.constantAddress(Callee, Callee.decl().From))
        ->setCallingConv(conventionOn(U.T.Triple, U.A, Callee.Function->Calls));
  for (GlobalObject *Gate : reverse(Counted))
    addToGate(B, Gate, 1);
  B.CreateRetVoid();
  if (Debug)
    Debug->describeGenerated(*Forwarder, Name);
  return Forwarder;
}

void ModuleEmitter::emitClasses(Record &R) {
  for (const ClassDecl &C : Entry.Decl.Classes) {
    bool Listed = C.Kind <= ClassKind::Cpp && Entry.HasRecord;
    if (C.Kind == ClassKind::Opaque || (C.External && !Listed))
      continue;
    GlobalObject *Descriptor = within(Entry.Decl, C.Name, C.From, [&] {
      std::string Symbol = mangleClass(Entry.Decl.Name, C);
      if (C.External)
        return U.declareVariable(Symbol, StructType::get(U.Context));
      std::string Name = Entry.Decl.Name + "." + C.Name;
      return U.defineVariable(
          Symbol,
          ConstantStruct::getAnon({U.word(Name.size()), U.string(Name)}));
    });
    if (C.Kind == ClassKind::Template)
      U.makeMergeable(*Descriptor);
    if (Listed)
      R.Classes.push_back(Descriptor);
  }
}

void ModuleEmitter::emitRecord(Registry &R, Record &Parts) {
  std::string Mangled = mangleSymbol(Entry.Decl.Name);
  Parts.Slots[CtorSlot] = fillSlot(Mangled, Role::Ctor, Role::Dtor, "__ctor");
  Parts.Slots[DtorSlot] = fillSlot(Mangled, Role::Dtor, Role::None, "__dtor");
  Parts.Slots[SharedCtorSlot] =
      fillSlot(Mangled, Role::SharedCtor, Role::SharedDtor, "__shared_ctor");
  Parts.Slots[SharedDtorSlot] =
      fillSlot(Mangled, Role::SharedDtor, Role::None, "__shared_dtor");
  Parts.Slots[UnittestSlot] =
      fillSlot(Mangled, Role::Unittest, Role::None, "__unittest");
  if (Lines) {
    // In this slot it needs no ordering, so it cannot cause a cycle.
    Function *Ctor = Lines->finish(Mangled);
    Parts.Slots[IndependentCtorSlot] = Ctor;
    if (Debug)
      Debug->describeGenerated(*Ctor, "_coverageanalysisCtor1");
  }
  for (const ModuleEntry *Imported : Entry.Imports)
    if (Imported->NeedsOrdering)
      Parts.Imports.push_back(
          declareRecord(U, mangleSymbol(Imported->Decl.Name)));

  GlobalVariable *Global = defineRecord(U, Mangled, Parts);
  if (U.Options.Export && U.T.Triple.isOSWindows())
    Global->setDLLStorageClass(GlobalValue::DLLExportStorageClass);
  if (Function *Generated = R.add(Mangled, Global); Generated && Debug)
    Debug->describeGenerated(*Generated, "__moduleinfoCtor");
}

void ModuleEmitter::finish(Registry &R) {
  within(Entry.Decl, "", 0, [&] {
    Record Parts{Entry.Decl.Name, Entry.NeedsOrdering};
    emitClasses(Parts);
    if (Entry.HasRecord)
      emitRecord(R, Parts);
  });
  if (Debug)
    Debug->finish();
}

} // namespace irgate::core
