// One difference between two modules.
#pragma once

#include <compare>
#include <string>

namespace irgate::diff {

/// Plain text throughout, so that a report can store it and triage can work
/// from a report alone. Everything in it follows from the two modules: equal
/// edits in equal modules give equal records.
struct Change {
  /// "added", "removed", "changed" or "renamed": what happened to Property.
  std::string Kind;
  /// What has the property: "module", "function", "declaration", "variable",
  /// "alias", "ifunc", "comdat", "block", "instruction", "metadata", "type" or
  /// "file".
  std::string Entity;
  /// Where, in the user's own names; empty where it does not apply.
  std::string Symbol, Block, Instruction;
  /// What differs: "linkage", "flag", "operand", ... An entity that comes or
  /// goes as a whole has its own word here.
  std::string Property;
  /// Which one, where there are several: "nsw", "noundef", "i128", "tbaa".
  std::string Item;
  std::string Before, After;
  /// The IR in which it stands, a line or a few, as each side prints it.
  std::string BeforeText, AfterText;

  auto operator<=>(const Change &) const = default;

  /// Calls \p Visit with the JSON name of each field and the field. Readers,
  /// writers and hashes go through here, so none can forget a field.
  template <typename Self, typename Visitor>
  static void fields(Self &C, Visitor &&Visit) {
    Visit("kind", C.Kind);
    Visit("entity", C.Entity);
    Visit("symbol", C.Symbol);
    Visit("block", C.Block);
    Visit("instruction", C.Instruction);
    Visit("property", C.Property);
    Visit("item", C.Item);
    Visit("before", C.Before);
    Visit("after", C.After);
    Visit("before_text", C.BeforeText);
    Visit("after_text", C.AfterText);
  }
};

/// A stretch of the two modules' text around one or more changes.
struct Hunk {
  std::string Title; ///< The symbol or section that it is in.
  /// Lines that end in LF and begin with ' ', '-' or '+'.
  std::string Text;

  auto operator<=>(const Hunk &) const = default;
};

} // namespace irgate::diff
