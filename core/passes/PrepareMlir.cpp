// MLIR's import of LLVM IR drops custom metadata without a word, fails on a
// malformed !noalias, and strips all debug information if one call lacks a
// location. IR lifted from a binary has all three. Names, string attributes and
// subprograms do survive, so this pass moves what matters into those.
#include "irgate/core/passes/PrepareMlir.h"
#include "irgate/core/passes/Subprograms.h"
#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/TypeFinder.h>

using namespace llvm;

namespace irgate::core {

static constexpr StringRef AddressPrefix = "/function/";

Expected<MlirOptions> parseMlirOptions(StringRef Text) {
  MlirOptions Options;
  for (StringRef Setting : split(Text, ';')) {
    auto [Key, Value] = Setting.split('=');
    Key = Key.trim();
    Value = Value.trim();
    auto AddTo = [Value = Value](std::vector<std::string> &Tags) {
      for (StringRef Tag : split(Value, '|'))
        Tags.push_back(Tag.trim().str());
    };
    if (Key == "tags") {
      if (Value != "suffix" && Value != "attribute")
        return makeError("'tags' is 'suffix' or 'attribute', not '{0}'", Value);
      Options.TagsAsAttribute = Value == "attribute";
    } else if (Key == "tag-kind" || Key == "entry-kind") {
      if (Value.empty())
        return makeError("'{0}' needs the name of a kind of metadata", Key);
      (Key == "tag-kind" ? Options.TagKind : Options.EntryKind) = Value;
    } else if (Key == "keep") {
      AddTo(Options.Kept ? *Options.Kept : Options.Kept.emplace());
    } else if (Key == "ignore") {
      AddTo(Options.Ignored);
    } else if (Key == "implied") {
      AddTo(Options.Implied);
    } else if (!Setting.trim().empty()) {
      return makeError("unknown option '{0}'{1}", Key,
                       suggestion(Key, {"tags", "keep", "ignore", "implied",
                                        "tag-kind", "entry-kind"}));
    }
  }
  return Options;
}

static std::string wordFor(Type *Field) {
  if (auto *Array = dyn_cast<ArrayType>(Field))
    return formatv("{0}x{1}", Array->getNumElements(),
                   wordFor(Array->getElementType()));
  if (Field->isStructTy())
    return "struct";
  std::string Word;
  raw_string_ostream(Word) << *Field;
  erase_if(Word, [](char C) { return !isAlnum(C); });
  return Word;
}

static unsigned nameStructs(Module &M) {
  constexpr size_t MostFields = 8;
  TypeFinder Structs;
  Structs.run(M, /*onlyNamed=*/false);
  StringMap<unsigned> Counters;
  unsigned Named = 0;
  for (StructType *Struct : Structs) {
    if (Struct->isLiteral() || Struct->hasName())
      continue;
    std::string Stem = "struct", Name;
    for (Type *Field : Struct->elements().take_front(MostFields))
      Stem += "_" + wordFor(Field);
    do
      Name = Stem + "_" + utostr(Counters[Stem]++);
    while (StructType::getTypeByName(M.getContext(), Name));
    Struct->setName(Name);
    ++Named;
  }
  // An overloaded intrinsic has the names of its types in its own.
  for (Function &F : make_early_inc_range(M))
    if (Named && F.isIntrinsic())
      if (auto Renamed = Intrinsic::remangleIntrinsicFunction(&F)) {
        F.replaceAllUsesWith(*Renamed);
        F.eraseFromParent();
      }
  return Named;
}

/// A scope is {identity, domain, name} and a domain {identity, name}, where an
/// identity is a string or the node itself and the name is optional.
static bool isScopeNode(const Metadata *Given, unsigned Required) {
  auto *Node = dyn_cast_or_null<MDTuple>(Given);
  if (!Node || Node->getNumOperands() < Required ||
      Node->getNumOperands() > Required + 1)
    return false;
  auto IsString = [&](unsigned I) {
    return isa_and_nonnull<MDString>(Node->getOperand(I));
  };
  return (Node->getOperand(0) == Node || IsString(0)) &&
         (Node->getNumOperands() == Required || IsString(Required)) &&
         (Required == 1 || isScopeNode(Node->getOperand(1), 1));
}

static unsigned removeMalformedNoAlias(Function &F) {
  unsigned Removed = 0;
  for (Instruction &Inst : instructions(F))
    if (MDNode *List = Inst.getMetadata(LLVMContext::MD_noalias))
      if (!all_of(List->operands(), [](const Metadata *Scope) {
            return isScopeNode(Scope, 2);
          })) {
        Inst.setMetadata(LLVMContext::MD_noalias, nullptr);
        ++Removed;
      }
  return Removed;
}

namespace {

/// What a function's two attachments say.
struct Plan {
  Function *F = nullptr;
  std::vector<StringRef> KeptTags;
  std::optional<StringRef> Address;
  std::string NewName; ///< Empty if it keeps its name.
};

} // namespace

static Expected<std::vector<StringRef>> stringsOf(const Function &F,
                                                  StringRef Kind) {
  std::vector<StringRef> Strings;
  if (const MDNode *Tuple = F.getMetadata(Kind))
    for (const Metadata *Item : Tuple->operands()) {
      if (!isa_and_nonnull<MDString>(Item))
        return makeError("!{0} must be a tuple of strings", Kind);
      Strings.push_back(cast<MDString>(Item)->getString());
    }
  return Strings;
}

static Expected<Plan> planFor(Function &F, const MlirOptions &Options) {
  Plan Made{&F};
  auto Entry = stringsOf(F, Options.EntryKind);
  if (!Entry)
    return Entry.takeError();
  if (F.hasMetadata(Options.EntryKind) && Entry->size() != 1)
    return makeError("!{0} must hold one address", Options.EntryKind);
  if (!Entry->empty())
    Made.Address = Entry->front();

  auto Tags = stringsOf(F, Options.TagKind);
  if (!Tags)
    return Tags.takeError();
  for (StringRef Tag : *Tags) {
    bool Implied = is_contained(Options.Implied, Tag);
    if (is_contained(Options.Ignored, Tag) ||
        is_contained(Made.KeptTags, Tag) ||
        (Implied && (Made.Address || hasOrAdoptsSubprogram(F))))
      continue;
    if (!Implied && Options.Kept && !is_contained(*Options.Kept, Tag))
      return makeError(
          "unexpected tag '{0}'; add it to keep, ignore or implied", Tag);
    Made.KeptTags.push_back(Tag);
  }
  // An intrinsic is known by its name.
  if (!Made.KeptTags.empty() && !Options.TagsAsAttribute && !F.isIntrinsic())
    Made.NewName = (F.getName() + "_" + join(Made.KeptTags, "_")).str();
  return Made;
}

static Expected<std::vector<Plan>> planAll(Module &M,
                                           const MlirOptions &Options) {
  std::vector<Plan> Plans;
  StringSet<> NewNames;
  for (Function &F : M) {
    auto Next = planFor(F, Options);
    if (!Next)
      return inContext("function '" + F.getName() + "'", Next.takeError());
    StringRef Name = Next->NewName;
    if (!Name.empty() &&
        (M.getNamedValue(Name) || !NewNames.insert(Name).second))
      return makeError("function '{0}': its tags would give it the name '{1}', "
                       "which is taken; use the option tags=attribute",
                       F.getName(), Name);
    Plans.push_back(std::move(*Next));
  }
  return Plans;
}

/// A comdat that is named after the function follows it.
static void rename(Function &F, StringRef Name) {
  if (Comdat *Old = F.getComdat(); Old && Old->getName() == F.getName()) {
    Comdat *New = F.getParent()->getOrInsertComdat(Name);
    New->setSelectionKind(Old->getSelectionKind());
    for (GlobalObject *Member : to_vector(Old->getUsers()))
      Member->setComdat(New);
  }
  F.setName(Name);
}

static bool hasAddress(const Function &F) {
  return F.getSubprogram() &&
         F.getSubprogram()->getLinkageName().starts_with(AddressPrefix);
}

/// Without the flag, a reader strips the debug information.
static unsigned addDebugVersion(Module &M) {
  if (M.getModuleFlag("Debug Info Version") ||
      none_of(M, [](const Function &F) { return F.getSubprogram(); }))
    return 0;
  M.addModuleFlag(Module::Warning, "Debug Info Version",
                  DEBUG_METADATA_VERSION);
  return 1;
}

Expected<PassLog> prepareForMlir(Module &M, const MlirOptions &Options) {
  auto Plans = planAll(M, Options);
  if (!Plans)
    return Plans.takeError();

  PassLog Log;
  // Copies are made first, or they would inherit another function's address.
  unsigned Adopted = adoptSubprograms(M);
  unsigned Tagged = 0, Addresses = 0, Located = 0, Removed = 0;
  for (const Plan &Next : *Plans) {
    Function &F = *Next.F;
    if (Next.Address) {
      setLinkageName(F, (AddressPrefix + *Next.Address).str());
      ++Addresses;
    } else if (!F.isDeclaration() && !hasAddress(F)) {
      Log.Warnings.push_back(
          formatv("function '{0}' has no entry address", F.getName()));
    }
    if (!Next.NewName.empty())
      rename(F, Next.NewName);
    else if (!Next.KeptTags.empty())
      F.addFnAttr(Options.TagKind, join(Next.KeptTags, ","));
    Tagged += F.hasMetadata(Options.TagKind);
    F.setMetadata(Options.TagKind, nullptr);
    F.setMetadata(Options.EntryKind, nullptr);
    Located += locateCalls(F);
    Removed += removeMalformedNoAlias(F);
  }
  const char *Pass = "prepare-mlir";
  Log.Counts = {{Pass, "structs named", nameStructs(M)},
                {Pass, "tag lists moved", Tagged},
                {Pass, "addresses moved", Addresses},
                {Pass, "subprograms copied", Adopted},
                {Pass, "calls given line 0", Located},
                {Pass, "malformed !noalias removed", Removed},
                {Pass, "module flags added", addDebugVersion(M)}};
  return Log;
}

} // namespace irgate::core
