#include "irgate/harness/abi/Signature.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/ADT/SmallVectorExtras.h>

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::abi {

/// Leaving these out only saves questions: any other goes to the back end.
static bool isPromise(StringRef Name) {
  return Name.starts_with("dereferenceable") || Name.starts_with("dead_on") ||
         Name.starts_with("alloc") ||
         is_contained({"noundef", "nonnull", "noalias", "nocapture", "captures",
                       "readonly", "readnone", "writeonly", "writable", "range",
                       "initializes", "nofpclass", "returned", "nofree"},
                      Name);
}

static Passed passedAs(const Value &V, Types &Known) {
  Passed P{Known.parse(V.Type)};
  for (StringRef Attribute : V.Attributes) {
    StringRef Name = diff::attributeName(Attribute);
    if (Name == "signext" || Name == "zeroext") {
      P.Extension = Name == "signext" ? "signext" : "zeroext";
    } else if (is_contained(
                   {"byval", "byref", "sret", "inalloca", "preallocated"},
                   Name)) {
      P.Memory = Name;
    } else if (!isPromise(Name) && Name != "align") {
      P.Attributes += " " + Attribute.str();
    }
  }
  if (P.Memory.empty())
    return P;
  StringRef Held = V.attribute(P.Memory).value_or("");
  P.MemoryBytes = Known.sizeOf(Held);
  P.MemoryIsArray =
      P.Memory != "sret" && isa_and_present<ArrayType>(Known.parse(Held));
  if (!Known.parse(Held))
    P.Type = nullptr;
  else if (P.Memory != "sret")
    P.Attributes +=
        " align " +
        V.attribute("align")
            .value_or(utostr(
                Known.layout().getABITypeAlign(Known.parse(Held)).value()))
            .str();
  return P;
}

std::string Passed::memoryText() const {
  std::string Bytes = formatv("[{0} x i8]", MemoryBytes);
  return MemoryIsArray ? Bytes : "{ " + Bytes + " }";
}

std::string Passed::typeText(bool TypedPointers) const {
  std::string Text = Type ? spell(*Type) : "?";
  if (!TypedPointers)
    return Text;
  std::string Pointee = Memory.empty() ? "i8" : memoryText();
  for (size_t At = 0; (At = Text.find("ptr", At)) != std::string::npos;) {
    bool HasSpace = StringRef(Text).substr(At).starts_with("ptr addrspace");
    Text.insert(HasSpace ? Text.find(')', At) + 1 : At + 3, "*");
    Text.replace(At, 3, Pointee);
  }
  return Text;
}

std::string Passed::text(bool TypedPointers, bool WithExtension) const {
  std::string Text = typeText(TypedPointers);
  if (!Memory.empty())
    Text += formatv(" {0}({1})", Memory, memoryText());
  if (WithExtension && !Extension.empty())
    Text += " " + Extension.str();
  return Text + Attributes;
}

bool Signature::isKnown() const {
  return Result.Type &&
         all_of(Parameters, [](const Passed &P) { return P.Type; });
}

std::string Signature::text() const {
  auto All =
      map_to_vector(Parameters, [](const Passed &P) { return P.text(false); });
  if (Declared)
    All.insert(All.begin() + *Declared, "...");
  return Convention + Result.text(false) + " (" + join(All, ", ") + ")";
}

/// These add code to a function, or vary from one to the next, and say nothing
/// about its arguments.
static bool isAboutBody(StringRef Setting) {
  return any_of(
      std::initializer_list<StringRef>{
          "alloc-", "frame-pointer", "instrument-", "patchable-", "probe-stack",
          "split-stack", "stack-protector", "wasm-"},
      [&](StringRef Start) { return Setting.substr(1).starts_with(Start); });
}

Signature signatureOf(const Header &H, ArrayRef<Value> Arguments,
                      Types &Known) {
  Signature S{.Result = passedAs(H.Result, Known), .Convention = H.Convention};
  for (const Value &V : Arguments)
    S.Parameters.push_back(passedAs(V, Known));
  if (H.IsVariadic)
    S.Declared = std::min(H.Parameters.size(), Arguments.size());
  for (StringRef Setting : H.Settings)
    if (!isAboutBody(Setting))
      S.Settings += " " + Setting.str();
  return S;
}

Signature signatureOf(const Header &H, Types &Known) {
  return signatureOf(H, H.Parameters, Known);
}

} // namespace irgate::abi
