// One difference between two modules.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace irgate::diff {

/// Plain text throughout, so that a report can store it and triage can work
/// from a report alone. Everything in it follows from the two modules: equal
/// edits in equal modules give equal records.
///
/// Before is empty where Kind is "added", and After where it is "removed".
/// Otherwise they hold the property as IR spells it ("weak_odr", "nsw",
/// "dereferenceable(8)", "i32 %x", "@g"), or a number. Struct types are spelled
/// by name, and metadata nodes by their content, cut short.
///
/// Entity and Property, with Item in brackets:
///
///   module       triple, asm, unexplained;
///                data-layout [component: i128, p270, n, S, m, endianness; or
///                  "spelling" if only their order differs];
///                module-flag [key]; named-metadata [name], for each entry;
///                used [llvm.used, llvm.compiler.used], for each Symbol;
///                section-order [section]
///   function,    their own word, when they come or go; name, when renamed;
///   declaration, kind (a variable becomes an alias); definition (a body or an
///   variable,      initializer comes or goes); type (a signature too);
///   alias,       linkage, visibility, dll-storage, dso-local, thread-local,
///   ifunc        unnamed-addr, address-space, section, partition, comdat,
///                alignment, code-model, sanitizer, constant,
///                externally-initialized, calling-convention, gc;
///                initializer, for each element that differs ["table", once,
///                  if more than 100 do]; aliasee,
///                resolver, prefix, prologue, personality;
///                function-attribute, return-attribute, parameter-attribute,
///                  variable-attribute [name: noundef, memory, frame-pointer];
///                target-features, once for the whole list: Before has the
///                  features lost and After those gained, sorted, with commas
///                  ["spelling", with both lists, if their order differs];
///                attachment [kind: dbg, tbaa, llvm.loop]; other
///   comdat       selection (Symbol is the comdat's name)
///   block        block, when it comes or goes with all that is in it; entry,
///                when another block becomes the first
///   instruction  instruction, when it comes or goes; position, when it moves;
///                opcode, type, predicate, operation, alignment, ordering,
///                sync-scope, calling-convention, indices, mask;
///                flag [nsw, inbounds, nnan, volatile, tail, cleanup, ...];
///                operand, callee, successor, case, incoming (of a phi),
///                bundle [tag]; the three attributes, target-features and
///                attachment, as above; debug-record; other
///   metadata     field [line, name, ...] of a debug info node; operand of a
///                tuple; distinct. Symbol is the first that reaches the node
///   type         body of a struct type (Symbol is its name)
///   file         file [path], when a folder has it on one side only
struct Change {
  /// "added", "removed", "changed" or "renamed": what happened to Property.
  std::string Kind;
  /// What has the property. A "declaration" is a function without a body.
  std::string Entity;
  /// Where, in the user's own names and without '@' or '%'; empty where it does
  /// not apply. Instruction is the result's name or, if it has none, "#N" for
  /// the block's Nth. The names are the second module's, unless the entity is
  /// in the first only.
  std::string Symbol, Block, Instruction;
  /// What differs. An entity that comes or goes as a whole has its own word.
  std::string Property;
  /// Which one, where there are several: "nsw", "noundef", "i128", "tbaa".
  std::string Item;
  std::string Before, After;
  /// The IR in which it stands, a line or a few, as each side prints it.
  std::string BeforeText, AfterText;
  /// Which parameter, operand or element, from 0: "2", or "1.0.3" in an
  /// aggregate.
  std::string Index;
  /// Symbol's linkage as IR spells it: "external", "private", "linkonce_odr".
  std::string Linkage;
  /// An instruction's opcode, or a metadata node's class: "DILocation",
  /// "MDTuple".
  std::string Opcode;
  /// The function that the instruction calls directly.
  std::string Callee;
  /// For metadata, what it serves: "dbg" for all debug info, "module-flag", or
  /// the attachment kind or named metadata that leads to it ("tbaa",
  /// "llvm.loop", "llvm.linker.options"), or "argument". It is also "dbg" for
  /// any other change to debug info alone.
  std::string Role;
  /// The differ leaves this empty. Triage writes here the rewrite that a change
  /// to a body is part of: "sext x -> zext x".
  std::string Edit;
  /// 16 hex digits that stand for all that the change brings, and where. Among
  /// comparisons with one old module, equal records are the same edit.
  std::string Fingerprint;

  /// What triage made of the change while it still had both modules. The differ
  /// leaves all of it empty. triage::Pattern explains the members.
  struct Triaged {
    std::string Id, Risk, Kind, Summary, Verbatim, Detail, Construct, Theme,
        Example;
    /// A preset of relaxations under which the change would not be there.
    std::string Preset;
    /// The mark of its function, if a proof would cover this change.
    std::string Proof;
    auto operator<=>(const Triaged &) const = default;
  } Cause;

  auto operator<=>(const Change &) const = default;

  /// Calls \p Visit with the JSON name of each field and the field. Readers and
  /// writers go through here, so none can forget a field.
  template <typename Self, typename Visitor>
  static void fields(Self &C, Visitor &&Visit) {
    recordFields(C, Visit);
    causeFields(C, Visit);
  }

  template <typename Self, typename Visitor>
  static void causeFields(Self &C, Visitor &&Visit) {
    Visit("cause_id", C.Cause.Id);
    Visit("cause_risk", C.Cause.Risk);
    Visit("cause_kind", C.Cause.Kind);
    Visit("cause_summary", C.Cause.Summary);
    Visit("cause_verbatim", C.Cause.Verbatim);
    Visit("cause_detail", C.Cause.Detail);
    Visit("cause_construct", C.Cause.Construct);
    Visit("cause_theme", C.Cause.Theme);
    Visit("cause_example", C.Cause.Example);
    Visit("cause_preset", C.Cause.Preset);
    Visit("cause_proof", C.Cause.Proof);
  }

  template <typename Self, typename Visitor>
  static void recordFields(Self &C, Visitor &&Visit) {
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
    Visit("index", C.Index);
    Visit("linkage", C.Linkage);
    Visit("opcode", C.Opcode);
    Visit("callee", C.Callee);
    Visit("role", C.Role);
    Visit("edit", C.Edit);
    Visit("fingerprint", C.Fingerprint);
  }
};

/// A function that is defined on both sides and differs, with what the prover
/// made of it. The differ has no part in this.
struct ChangedFunction {
  std::string Name;
  /// Until it is proved: each side, as a module of its own.
  std::array<std::string, 2> Sides;
  /// Its mark, as docs/proofs.md names them, and why it is not proved.
  std::string Proof, Reason;
  /// An input, and what each side does with it, in lines.
  std::vector<std::string> Evidence;
  /// The path, less ".old.ll" and ".new.ll", of programs that run that input.
  std::string Programs;
  /// Until it is proved, the changed functions and constants that it uses.
  /// Then, if it is proved, those that it reaches and that are not.
  std::vector<std::string> Assumes;
};

/// How much of the boundary between modules the ABI check compared. The breaks
/// that it found are changes of the risk "abi".
struct AbiCoverage {
  uint64_t Symbols = 0, Records = 0;
  /// How many of Symbols may reach records that no debug info describes.
  uint64_t WithoutLayouts = 0;
  /// What could not be checked, each with the reason.
  std::set<std::string> Unchecked;

  AbiCoverage &operator+=(const AbiCoverage &Other) {
    Symbols += Other.Symbols;
    Records += Other.Records;
    WithoutLayouts += Other.WithoutLayouts;
    Unchecked.insert(Other.Unchecked.begin(), Other.Unchecked.end());
    return *this;
  }
  bool operator==(const AbiCoverage &) const = default;
};

/// A stretch of the two modules' text around one or more changes.
struct Hunk {
  std::string Title; ///< The symbol or section that it is in.
  /// Lines that end in LF and begin with ' ', '-' or '+'.
  std::string Text;

  auto operator<=>(const Hunk &) const = default;
};

} // namespace irgate::diff
