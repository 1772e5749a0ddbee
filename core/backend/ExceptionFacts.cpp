#include "irgate/core/backend/FunctionFacts.h"

#include <llvm/CodeGen/MachineFunction.h>
#include <llvm/CodeGen/WinEHFuncInfo.h>
#include <llvm/IR/EHPersonalities.h>
#include <llvm/IR/Instructions.h>

using namespace llvm;
using json::Array;
using json::Object;

namespace irgate::core {

static StringRef className(EHPersonality Class) {
  switch (Class) {
  case EHPersonality::Unknown:
    return "unknown";
  case EHPersonality::GNU_Ada:
    return "gnu_ada";
  case EHPersonality::GNU_C:
    return "gnu_c";
  case EHPersonality::GNU_C_SjLj:
    return "gnu_c_sjlj";
  case EHPersonality::GNU_CXX:
    return "gnu_cxx";
  case EHPersonality::GNU_CXX_SjLj:
    return "gnu_cxx_sjlj";
  case EHPersonality::GNU_ObjC:
    return "gnu_objc";
  case EHPersonality::MSVC_X86SEH:
    return "msvc_x86_seh";
  case EHPersonality::MSVC_TableSEH:
    return "msvc_table_seh";
  case EHPersonality::MSVC_CXX:
    return "msvc_cxx";
  case EHPersonality::CoreCLR:
    return "coreclr";
  case EHPersonality::Rust:
    return "rust";
  case EHPersonality::Wasm_CXX:
    return "wasm_cxx";
  case EHPersonality::XL_CXX:
    return "xl_cxx";
  case EHPersonality::ZOS_CXX:
    return "zos_cxx";
  }
  llvm_unreachable("every class is listed");
}

static LabelNames nameLabels(const MachineFunction &MF) {
  LabelNames Names;
  for (const MachineBasicBlock &Block : MF)
    for (const MachineInstr &Inst : Block)
      if (Inst.isEHLabel())
        Names.try_emplace(Inst.getOperand(0).getMCSymbol(),
                          "L" + std::to_string(Names.size()));
  return Names;
}

static Object describeType(const MachineFunction &MF, unsigned Id) {
  return Object{{"type_id", Id}, {"type", jsonName(MF.getTypeInfos()[Id - 1])}};
}

/// A filter's id is minus one minus its place in a list that ends with 0.
static Object describeFilter(const MachineFunction &MF, int Id) {
  Array Types;
  for (size_t I = -1 - Id; MF.getFilterIds()[I]; ++I)
    Types.push_back(describeType(MF, MF.getFilterIds()[I]));
  return Object{{"filter_id", Id}, {"types", std::move(Types)}};
}

static Object describePad(MachineFunction &MF, const LandingPadInfo &Pad,
                          const LabelNames &Names) {
  Array Ranges, CallSites, Catches, Filters;
  for (auto [Begin, End] : zip(Pad.BeginLabels, Pad.EndLabels)) {
    // The labels of a call that was optimised away stay in the list.
    if (!Names.contains(Begin) || !Names.contains(End))
      continue;
    Object Range{{"begin", Names.lookup(Begin)}, {"end", Names.lookup(End)}};
    if (MF.hasCallSiteBeginLabel(Begin))
      Range["call_site"] = MF.getCallSiteBeginLabel(Begin);
    Ranges.push_back(std::move(Range));
  }
  if (MF.hasCallSiteLandingPad(Pad.LandingPadLabel))
    CallSites = Array(MF.getCallSiteLandingPad(Pad.LandingPadLabel));
  // LLVM lists the clauses last to first.
  for (int Id : reverse(Pad.TypeIds)) {
    if (Id > 0)
      Catches.push_back(describeType(MF, Id));
    else if (Id < 0)
      Filters.push_back(describeFilter(MF, Id));
  }
  Object Facts{
      {"label", Names.lookup(Pad.LandingPadLabel)},
      {"ranges", std::move(Ranges)},
      {"call_sites", std::move(CallSites)},
      {"catches", std::move(Catches)},
      {"filters", std::move(Filters)},
      {"cleanup", Pad.TypeIds.empty() || is_contained(Pad.TypeIds, 0)}};
  if (MF.hasWasmLandingPadIndex(Pad.LandingPadBlock))
    Facts["wasm_index"] = MF.getWasmLandingPadIndex(Pad.LandingPadBlock);
  return Facts;
}

static json::Value blockNumber(MBBOrBasicBlock Handler) {
  if (auto *Block = dyn_cast_if_present<MachineBasicBlock *>(Handler))
    return Block->getNumber();
  return nullptr;
}

static Object describeTry(const WinEHTryBlockMapEntry &Try) {
  Array Handlers;
  for (const WinEHHandlerType &Catch : Try.HandlerArray)
    Handlers.push_back(
        Object{{"type", jsonName(Catch.TypeDescriptor)},
               {"adjectives", Catch.Adjectives},
               {"binds_object", Catch.CatchObj.FrameIndex != INT_MAX},
               {"block", blockNumber(Catch.Handler)}});
  return Object{{"try_low", Try.TryLow},
                {"try_high", Try.TryHigh},
                {"catch_high", Try.CatchHigh},
                {"handlers", std::move(Handlers)}};
}

static Object describeWindows(const WinEHFuncInfo &Info,
                              const LabelNames &Names) {
  Array States, Tries, Handlers, Ranges;
  for (auto [State, Entry] : enumerate(Info.CxxUnwindMap))
    States.push_back(Object{{"state", State},
                            {"to_state", Entry.ToState},
                            {"cleanup_block", blockNumber(Entry.Cleanup)}});
  for (const WinEHTryBlockMapEntry &Try : Info.TryBlockMap)
    Tries.push_back(describeTry(Try));
  for (auto [State, Entry] : enumerate(Info.SEHUnwindMap))
    Handlers.push_back(Object{{"state", State},
                              {"to_state", Entry.ToState},
                              {"kind", Entry.IsFinally ? "finally" : "except"},
                              {"filter", jsonName(Entry.Filter)},
                              {"block", blockNumber(Entry.Handler)}});
  for (const auto &[Label, Name] : Names)
    if (auto Range = Info.LabelToStateMap.find(Label);
        Range != Info.LabelToStateMap.end())
      Ranges.push_back(Object{{"begin", Name},
                              {"end", Names.lookup(Range->second.second)},
                              {"state", Range->second.first}});
  return Object{{"states", std::move(States)},
                {"try_blocks", std::move(Tries)},
                {"seh_handlers", std::move(Handlers)},
                {"ranges", std::move(Ranges)}};
}

LabelNames addExceptionFacts(MachineFunction &MF, Object &Into) {
  LabelNames Names = nameLabels(MF);
  const Function &F = MF.getFunction();
  Into["personality"] = nullptr;
  if (F.hasPersonalityFn())
    Into["personality"] = Object{
        {"name", jsonName(F.getPersonalityFn()->stripPointerCasts())},
        {"class", className(classifyEHPersonality(F.getPersonalityFn()))}};
  Array Pads, Types;
  for (const LandingPadInfo &Pad : MF.getLandingPads())
    if (Names.contains(Pad.LandingPadLabel))
      Pads.push_back(describePad(MF, Pad, Names));
  for (const GlobalValue *Type : MF.getTypeInfos())
    Types.push_back(jsonName(Type));
  Into["landing_pads"] = std::move(Pads);
  Into["type_infos"] = std::move(Types);
  Into["filter_ids"] = Array(MF.getFilterIds());
  Into["win_eh"] = nullptr;
  if (const WinEHFuncInfo *Info = MF.getWinEHFuncInfo())
    Into["win_eh"] = describeWindows(*Info, Names);
  Into["calls_eh_return"] = MF.callsEHReturn();
  Into["calls_unwind_init"] = MF.callsUnwindInit();
  return Names;
}

} // namespace irgate::core
