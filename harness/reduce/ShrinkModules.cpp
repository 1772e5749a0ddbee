#include "irgate/harness/reduce/ShrinkModules.h"
#include "irgate/harness/ir/Load.h"
#include "irgate/harness/run/Comparer.h"

using namespace llvm;

namespace irgate::reduce {
namespace {

/// Each candidate starts from the text, since an edit cannot be undone.
class Candidate {
public:
  static Expected<Candidate> parse(const Texts &Modules) {
    Candidate C;
    for (const std::string &Text : Modules) {
      ir::OwnedModule &Side = C.Owned.emplace_back();
      Side.Context = std::make_unique<LLVMContext>();
      if (Error Bad =
              ir::parse({Text, ""}, *Side.Context).moveInto(Side.Module))
        return Bad;
      C.All.push_back(Side.Module.get());
    }
    return C;
  }

  /// Takes out the parts from \p Begin to \p End, and says how many there were
  /// in all.
  size_t apply(Edit Remove, size_t Begin, size_t End) {
    size_t Parts = 0;
    Remove(All, [&] {
      size_t Part = Parts++;
      return Part >= Begin && Part < End;
    });
    return Parts;
  }

  bool isValid() const {
    return none_of(All, [](Module *M) { return errorToBool(ir::verify(*M)); });
  }

  Texts print() const {
    Texts Printed;
    for (Module *M : All) {
      M->setSourceFileName("");
      Printed.push_back(StringRef(run::printModule(*M)).ltrim().str());
    }
    return Printed;
  }

private:
  std::vector<ir::OwnedModule> Owned;
  std::vector<Module *> All;
};

} // namespace

/// Counts words, because every edit removes at least one.
static size_t sizeOf(const Texts &Modules) {
  size_t Words = 0;
  for (StringRef Text : Modules)
    Words += Text.count(' ') + Text.count('\n');
  return Words;
}

Error shrinkModules(Texts &Modules, function_ref<bool(const Texts &)> Keeps,
                    const Budget &Time, ArrayRef<Edit> Edits) {
  Expected<Candidate> Whole = Candidate::parse(Modules);
  if (!Whole)
    return Whole.takeError();
  bool Valid = Whole->isValid();
  if (Texts Printed = Whole->print(); Keeps(Printed))
    Modules = std::move(Printed);

  auto Use = [&](Edit Remove) {
    auto Count = [&] {
      return cantFail(Candidate::parse(Modules)).apply(Remove, 0, 0);
    };
    size_t Parts = Count();
    auto Try = [&](size_t Begin, size_t End) {
      Candidate C = cantFail(Candidate::parse(Modules));
      C.apply(Remove, Begin, End);
      if (Valid && !C.isValid())
        return false;
      Texts Smaller = C.print();
      if (sizeOf(Smaller) >= sizeOf(Modules) || !Keeps(Smaller) ||
          errorToBool(Candidate::parse(Smaller).takeError()))
        return false;
      Modules = std::move(Smaller);
      Parts = Count();
      return true;
    };
    return removeRanges([&] { return Parts; }, Try, Time);
  };
  for (bool Smaller = true; std::exchange(Smaller, false);)
    for (Edit Remove : Edits)
      // LLVM's utilities for control flow take valid IR for granted.
      if (!Time.spent() && (Valid || Remove != removeBranches))
        Smaller |= Use(Remove);
  return Error::success();
}

} // namespace irgate::reduce
