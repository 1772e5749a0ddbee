#include "irgate/harness/triage/Names.h"
#include "irgate/harness/diff/Demangle.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Intrinsics.h>

using namespace llvm;

namespace irgate::triage {

bool isNameCharacter(char C) {
  return isAlnum(C) || C == '_' || C == '.' || C == '$' || C == '-';
}

StringRef takeName(StringRef &Text) {
  if (Text.consume_front("\"")) {
    StringRef Name = Text.take_front(Text.find_first_of("\"\n"));
    Text = Text.substr(Name.size() + 1);
    return Name;
  }
  StringRef Name = Text.take_while(isNameCharacter);
  Text = Text.drop_front(Name.size());
  return Name;
}

/// \p Name without what stands in angle brackets after a name. Rust's "<T as
/// Trait>::f" begins with some that stay.
static std::string withoutTemplateArguments(StringRef Name) {
  if (Name.contains("operator<") || Name.contains("operator>"))
    return Name.str();
  std::string Result;
  unsigned Depth = 0;
  for (char C : Name) {
    Depth += C == '<' && !Result.empty() && Result.back() != '<';
    if (Depth == 0)
      Result += C;
    else if (C == '>' && --Depth == 0 && Result.ends_with("::"))
      Result.resize(Result.size() - 2);
  }
  return Result;
}

static std::string microsoftName(StringRef Symbol) {
  std::unique_ptr<char, decltype(&free)> Full(
      microsoftDemangle(Symbol, nullptr, nullptr,
                        MSDemangleFlags(MSDF_NoAccessSpecifier |
                                        MSDF_NoCallingConvention |
                                        MSDF_NoReturnType | MSDF_NoMemberType |
                                        MSDF_NoVariableType)),
      free);
  if (!Full)
    return Symbol.str();
  std::string Name = withoutTemplateArguments(Full.get());
  if (size_t Special = Name.rfind("::`"); Special != std::string::npos)
    return "*::" + StringRef(Name).substr(Special + 3).split('\'').first.str();
  return StringRef(Name).split('(').first.str();
}

static std::string itaniumName(StringRef Symbol) {
  // Rust's first mangling has this form, and ends in a hash.
  if (diff::manglingSchemeOf(Symbol).starts_with("Rust"))
    return withoutTemplateArguments(diff::demangled(Symbol));

  std::string Mangled = Symbol.str();
  ItaniumPartialDemangler Demangler;
  if (Demangler.partialDemangle(Mangled.c_str()))
    return Mangled;
  std::unique_ptr<char, decltype(&free)> Full(
      Demangler.isFunction() ? Demangler.getFunctionName(nullptr, nullptr)
                             : Demangler.finishDemangle(nullptr, nullptr),
      free);
  StringRef Name = Full.get();
  if (Demangler.isSpecialName())
    for (StringRef Link : {" for ", " to "})
      if (Name.contains(Link))
        return (Name.split(Link).first + Link + "*").str();
  return withoutTemplateArguments(Name);
}

std::string familyOf(StringRef Symbol) {
  // Demanglers recurse, and their output can grow exponentially.
  constexpr size_t LongestMangled = 1024;
  // Byte 1 keeps LLVM from adding the prefix that then follows it.
  if (Symbol.consume_front("\1") && Symbol.starts_with("__"))
    Symbol = Symbol.drop_front();
  if (auto [Stem, Serial] = Symbol.rsplit('.');
      !Serial.empty() && all_of(Serial, isDigit))
    Symbol = Stem;
  if (Symbol.size() > LongestMangled)
    return Symbol.str();
  if (Symbol.starts_with("llvm."))
    if (Intrinsic::ID Known = Intrinsic::lookupIntrinsicID(Symbol))
      return Intrinsic::getBaseName(Known).str();
  if (Symbol.starts_with("?"))
    return microsoftName(Symbol);
  if (Symbol.starts_with("_Z"))
    return itaniumName(Symbol);
  if (Symbol.starts_with("_R"))
    return withoutTemplateArguments(demangle(Symbol));
  if (Symbol.starts_with("_D") && Symbol != "_Dmain")
    if (std::string Full = diff::demangled(Symbol); !Full.empty()) {
      StringRef Name = StringRef(Full).split("!(").first;
      StringRef Last = Name.rsplit('.').second;
      return Last.starts_with("_") ? "*." + Last.str() : Name.str();
    }
  return Symbol.str();
}

std::string roleOf(StringRef Symbol) {
  std::string Family = familyOf(Symbol);
  StringRef Name = Family;
  return Name.starts_with("*") || Name.ends_with(" *") ? Family : "";
}

} // namespace irgate::triage
