#include "irgate/core/backend/Diagnostics.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::core {
namespace {

struct Collector : DiagnosticHandler {
  explicit Collector(Diagnostics &Into) : Into(Into) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    if (Info.getSeverity() != DS_Error && Info.getSeverity() != DS_Warning)
      return true;
    std::string Text;
    raw_string_ostream Out(Text);
    DiagnosticPrinterRawOStream Printer(Out);
    Info.print(Printer);
    // Nodes of instruction selection are named by their addresses.
    for (Regex Address("0x[0-9a-f]{9,}: "); Address.match(Text);)
      Text = Address.sub("", Text);
    StringRef Message = StringRef(Text).trim();
    if (Message.consume_front("<unknown>:"))
      Message = Message.ltrim("0: ");
    (Info.getSeverity() == DS_Error ? Into.Errors : Into.Warnings)
        .push_back(Message.str());
    return true;
  }

  Diagnostics &Into;
};

} // namespace

Diagnostics::Diagnostics(LLVMContext &Context)
    : Context(Context), Previous(Context.getDiagnosticHandler()) {
  Context.setDiagnosticHandler(std::make_unique<Collector>(*this));
}

Diagnostics::~Diagnostics() {
  Context.setDiagnosticHandler(std::move(Previous));
}

Error Diagnostics::error() const {
  if (!failed())
    return Error::success();
  constexpr size_t MostShown = 5;
  SmallVector<StringRef, MostShown> Shown;
  for (const std::string &Text : Errors)
    if (Shown.size() < MostShown && !is_contained(Shown, Text))
      Shown.push_back(Text);
  return createStringError(join(Shown, "\n"));
}

} // namespace irgate::core
