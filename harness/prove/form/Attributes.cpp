#include "irgate/harness/prove/form/Attributes.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

using namespace llvm;

namespace irgate::prove {

static StringSet<> wordsOf(StringRef Text) {
  StringSet<> Words;
  for (StringRef Word : split(Text, ' '))
    Words.insert(Word);
  return Words;
}

Role roleOf(StringRef Name) {
  static const StringSet<> Promises = wordsOf(
      "align allocalign allockind allocptr allocsize argmemonly captures "
      "dead_on_return dead_on_unwind dereferenceable dereferenceable_or_null "
      "inaccessiblemem_or_argmemonly inaccessiblememonly initializes memory "
      "mustprogress noalias nocallback nocapture nocreateundeforpoison "
      "nofpclass nofree nonnull norecurse noreturn nosync noundef nounwind "
      "range readnone readonly returned speculatable tail willreturn writable "
      "writeonly !alias.scope !callees !captures !invariant.group "
      "!invariant.load !llvm.access.group !llvm.loop !noalias !nofree "
      "!noalias.addrspace !tbaa !tbaa.struct");
  static const StringSet<> Advice = wordsOf(
      "alwaysinline builtin cold hot immarg inlinehint minsize nobuiltin "
      "noduplicate noinline nomerge nonlazybind nooutline notail optnone "
      "optsize ssp sspreq sspstrong uwtable !DIAssignID !annotation "
      "!heapallocsite !inline_history !nontemporal !nosanitize !prof !srcloc "
      "!unpredictable");
  if (Name.starts_with("\""))
    return Name.contains("fp-math") ? Role::Essential : Role::Advice;
  return Promises.contains(Name) ? Role::Promise
         : Advice.contains(Name) ? Role::Advice
                                 : Role::Essential;
}

void Attributes::add(Attribute A) {
  auto At = lower_bound(Sorted, A);
  if (At == Sorted.end() || *At != A)
    Sorted.insert(At, std::move(A));
}

void Attributes::add(const Attributes &More) {
  for (const Attribute &A : More.Sorted)
    add(A);
}

bool Attributes::has(StringRef Name) const {
  return any_of(Sorted, [&](const Attribute &A) { return A.Name == Name; });
}

uint64_t Attributes::number(StringRef Name) const {
  uint64_t Largest = 0, Each = 0;
  for (const Attribute &A : Sorted)
    if (A.Name == Name && to_integer(A.Argument, Each))
      Largest = std::max(Largest, Each);
  return Largest;
}

/// The alignment of an argument that is passed in memory decides its place.
static Role roleIn(const Attributes &All, const Attribute &A) {
  return A.Name == "align" && All.has("byval") ? Role::Essential
                                               : roleOf(A.Name);
}

std::string Attributes::essence() const {
  std::string Text;
  for (const Attribute &A : Sorted)
    if (roleIn(*this, A) == Role::Essential)
      Text += " " + A.Name + "(" + A.Argument + ")";
  return Text;
}

bool Attributes::promisesMoreThan(const Attributes &Other) const {
  return any_of(Sorted, [&](const Attribute &A) {
    if (A.Name == "align" || A.Name == "dereferenceable")
      return number(A.Name) > Other.number(A.Name);
    return roleOf(A.Name) == Role::Promise && !is_contained(Other.Sorted, A);
  });
}

const Attributes &Signature::parameter(size_t Index) const {
  static const Attributes Nothing;
  return Index < Parameters.size() ? Parameters[Index] : Nothing;
}

void Signature::add(const Signature &More) {
  Whole.add(More.Whole);
  Result.add(More.Result);
  for (auto [Own, Added] : zip(Parameters, More.Parameters))
    Own.add(Added);
}

std::string Signature::essence() const {
  std::string Text = Whole.essence() + " ->" + Result.essence();
  for (const Attributes &Each : Parameters)
    Text += "," + Each.essence();
  return Text;
}

bool Signature::promisesMoreThan(const Signature &Other) const {
  for (auto [Index, Each] : enumerate(Parameters))
    if (Each.promisesMoreThan(Other.parameter(Index)))
      return true;
  return Whole.promisesMoreThan(Other.Whole) ||
         Result.promisesMoreThan(Other.Result);
}

/// Reads "read , argmem : readwrite". A kind of memory that a later LLVM adds
/// counts as visible.
static MemoryUse readMemoryUse(StringRef Text) {
  MemoryUse Use{MemoryUse::None, MemoryUse::None, MemoryUse::None};
  for (StringRef Part : split(Text, " , ")) {
    auto [Place, Word] = Part.split(" : ");
    uint8_t Access = MemoryUse::Any;
    for (auto [Index, Name] : enumerate(ArrayRef{"none", "read", "write"}))
      if ((Word.empty() ? Place : Word) == Name)
        Access = Index;
    if (Word.empty())
      Use = {Access, Access, Access};
    else if (Place == "argmem")
      Use.Arguments = Access;
    else if (Place == "inaccessiblemem" || Place.starts_with("target_mem"))
      Use.Hidden |= Access;
    else
      Use.Other |= Access;
  }
  return Use;
}

MemoryUse Signature::memoryUse() const {
  static const StringMap<StringRef> Older = {
      {"readnone", "none"},
      {"readonly", "read"},
      {"writeonly", "write"},
      {"argmemonly", "argmem : readwrite"},
      {"inaccessiblememonly", "inaccessiblemem : readwrite"},
      {"inaccessiblemem_or_argmemonly",
       "argmem : readwrite , inaccessiblemem : readwrite"}};
  MemoryUse Use;
  for (const Attribute &A : Whole.all())
    if (StringRef Text =
            A.Name == "memory" ? StringRef(A.Argument) : Older.lookup(A.Name);
        !Text.empty()) {
      MemoryUse Limit = readMemoryUse(Text);
      Use.Arguments &= Limit.Arguments;
      Use.Other &= Limit.Other;
      Use.Hidden &= Limit.Hidden;
    }
  // The caller reads what it passes by value, whatever the callee does.
  if (any_of(Parameters, [](const Attributes &A) { return A.has("byval"); }))
    Use.Arguments |= MemoryUse::Read;
  return Use;
}

bool AliasTag::excludes(const AliasTag &Other) const {
  if (Path.empty() || Other.Path.empty() ||
      Path.back().Type != Other.Path.back().Type)
    return false;
  for (auto [Outer, Inner] : {std::pair(this, &Other), std::pair(&Other, this)})
    for (const Step &Each : Outer->Path)
      if (const Step &Base = Inner->Path.front(); Each.Type == Base.Type)
        return !Each.IsScalar && !Base.IsScalar && Each.Offset != Base.Offset;
  return true;
}

} // namespace irgate::prove
