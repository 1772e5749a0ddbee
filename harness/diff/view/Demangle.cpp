#include "irgate/harness/diff/Demangle.h"
#include "irgate/harness/diff/view/DemangleD.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

using namespace llvm;

namespace irgate::diff {

/// Rust's first mangling is Itanium's with escapes of its own and a hash.
static std::string rustPath(StringRef Name) {
  static constexpr std::pair<StringRef, StringRef> Escapes[] = {
      {"..", "::"},  {"$LT$", "<"}, {"$GT$", ">"}, {"$LP$", "("}, {"$RP$", ")"},
      {"$RF$", "&"}, {"$BP$", "*"}, {"$SP$", "@"}, {"$C$", ","}};
  std::string Plain;
  while (!Name.empty()) {
    // A component cannot begin with an escape, and so gets a '_' before it.
    if (Name.starts_with("_$") && (Plain.empty() || Plain.ends_with("::")))
      Name = Name.drop_front();
    uint8_t Byte = 0;
    const auto *Escape = find_if(
        Escapes, [&](const auto &E) { return Name.consume_front(E.first); });
    if (Escape != std::end(Escapes)) {
      Plain += Escape->second;
    } else if (Name.size() > 4 && Name.starts_with("$u") && Name[4] == '$' &&
               tryGetHexFromNibbles(Name[2], Name[3], Byte)) {
      Plain += char(Byte);
      Name = Name.drop_front(5);
    } else {
      Plain += Name.front();
      Name = Name.drop_front();
    }
  }
  return Plain;
}

StringRef manglingSchemeOf(StringRef Symbol) {
  if (Symbol.consume_front("\1") && Symbol.starts_with("__"))
    Symbol = Symbol.drop_front();
  if (Symbol.starts_with("_Z")) {
    StringRef Hash = Symbol.rsplit("17h").second;
    return Hash.size() > 16 && Hash[16] == 'E' &&
                   all_of(Hash.take_front(16), isHexDigit)
               ? "Rust legacy"
               : "Itanium";
  }
  if (Symbol.size() > 2 && Symbol.starts_with("_R") && isUpper(Symbol[2]))
    return "Rust v0";
  if (Symbol.size() > 2 && Symbol.starts_with("_D") && isDigit(Symbol[2]))
    return "D";
  return Symbol.starts_with("?") ? "Microsoft" : "";
}

std::string demangled(StringRef Symbol) {
  // Demanglers recurse.
  constexpr size_t Longest = 4096;
  // Byte 1 keeps LLVM from adding the prefix that then follows it.
  if (Symbol.consume_front("\1") && Symbol.starts_with("__"))
    Symbol = Symbol.drop_front();
  if (Symbol.size() > Longest)
    return "";
  if (Symbol.starts_with("_D") && Symbol != "_Dmain")
    return demangledD(Symbol);
  std::string Name = demangle(Symbol);
  // After the hash may come what an optimiser added: " (.llvm.123)".
  if (auto [Path, Hash] = StringRef(Name).rsplit("::h");
      !Hash.empty() && manglingSchemeOf(Symbol).starts_with("Rust l"))
    return rustPath(Path) + Hash.substr(16).str();
  return Name == Symbol ? "" : Name;
}

} // namespace irgate::diff
