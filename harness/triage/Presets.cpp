#include "irgate/harness/triage/Presets.h"
#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/Text.h"
#include "irgate/harness/diff/graph/Rewriter.h"
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

/// A quick test, which spares most modules a second comparison.
static bool pointsTo(const TypedChange &C, diff::Preset P,
                     const diff::Rewriter &Rules) {
  switch (P) {
  case diff::Preset::BuildPaths:
    return C.Property == Prop::Field &&
           isOneOf(C.Item, {"filename", "directory"});
  case diff::Preset::RustLocations:
    return C.Property == Prop::Initializer &&
           C.node().Name.starts_with("@alloc");
  case diff::Preset::RustcHashes:
    if (!diff::manglingSchemeOf(C.Symbol).starts_with("Rust"))
      return false;
    [[fallthrough]];
  default:
    return C.Property.isOneOf({Prop::Name, Prop::Symbol}) &&
           Rules.symbol(C.Symbol) != C.Symbol;
  }
}

void suggestPresets(const diff::Explanation &Why,
                    MutableArrayRef<diff::Change> Records) {
  for (auto [Number, Name] : enumerate(diff::PresetNames)) {
    diff::Relaxations Rules{.Presets = {Name.str()}};
    std::optional<diff::Rewriter> Rewrites;
    auto PointsHere = [&, P = diff::Preset(Number)](const TypedChange &C) {
      if (!C.Property.isOneOf(
              {Prop::Field, Prop::Initializer, Prop::Name, Prop::Symbol}))
        return false;
      if (!Rewrites)
        Rewrites = cantFail(diff::Rewriter::create(Rules));
      return pointsTo(C, P, *Rewrites);
    };
    if (none_of(Why.changes(), PointsHere))
      continue;
    Both<diff::Snapshot> Relaxed;
    for (Side S : Sides)
      Relaxed[S] = expectedToOptional(diff::snapshotOfText(
                                          Why.matching()[S].Printed, "", Rules))
                       .value_or(nullptr);
    if (!Relaxed[Old] || !Relaxed[New])
      continue;
    // The preset may change how a difference is told. So a change counts as
    // gone only if its symbol has no change of that sort of entity left.
    std::set<std::tuple<std::string, std::string, std::string>> Left;
    auto PlaceOf = [](const diff::Change &C) {
      bool InBody = !C.Block.empty();
      return std::tuple(C.Symbol, InBody ? "" : C.Entity, InBody ? "" : C.Item);
    };
    for (const diff::Change &C :
         diff::compare(Relaxed[Old], Relaxed[New]).Changes)
      Left.insert(PlaceOf(C));
    for (diff::Change &C : Records)
      if (C.Cause.Preset.empty() && !Left.contains(PlaceOf(C)))
        C.Cause.Preset = Name;
  }
}

} // namespace irgate::triage
