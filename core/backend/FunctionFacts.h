// The facts of one machine function. Internal to the back end.
#pragma once

#include <llvm/ADT/MapVector.h>
#include <llvm/Support/JSON.h>

namespace llvm {
class MachineFunction;
class MCSymbol;
class Value;
} // namespace llvm

namespace irgate::core {

/// Names for a function's exception labels, in the order of its code. LLVM's
/// own are numbered through the whole module, and objects have none.
using LabelNames = llvm::MapVector<const llvm::MCSymbol *, std::string>;

/// A name as a JSON string. Bytes that are not UTF-8 become \XX, as in IR.
llvm::json::Value jsonName(llvm::StringRef Name);
/// The name of a symbol of the IR, or null for anything else.
llvm::json::Value jsonName(const llvm::Value *Symbol);

/// Adds the personality, the landing pads and the Windows tables.
LabelNames addExceptionFacts(llvm::MachineFunction &MF,
                             llvm::json::Object &Into);

/// Adds the frame, its instructions, its variables and the labels whose
/// addresses are taken.
void addFrameFacts(const llvm::MachineFunction &MF, llvm::json::Object &Into);

} // namespace irgate::core
