#include "irgate/harness/abi/Records.h"

#include <llvm/ADT/APSInt.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::abi {

static std::string inBytes(uint64_t Bits) {
  return Bits % 8 ? "bit " + utostr(Bits) : utostr(Bits / 8);
}

static std::string growth(uint64_t From, uint64_t To, bool InBits = false) {
  InBits |= From % 8 || To % 8;
  uint64_t Unit = InBits ? 1 : 8;
  return formatv("{0} from {1} to {2} {3}{4}", From < To ? "grows" : "shrinks",
                 From / Unit, To / Unit, InBits ? "bit" : "byte",
                 To == Unit ? "" : "s");
}

/// LLVMs differ in whether they print an enumerator with a sign.
static std::string valueOfEnumerator(const DebugNode &E, uint64_t Bits) {
  StringRef Text = E.field("value");
  if (Text.empty() || !Bits || Bits > 128)
    return Text.str();
  return toString(APSInt(Text).extOrTrunc(Bits), 10, /*Signed=*/Bits >= 32);
}

std::vector<Records::Part> Records::partsOf(const DebugNode &Record,
                                            size_t Side) const {
  std::vector<Part> All;
  unsigned Unnamed = 0;
  for (const DebugNode &E : Record.list("elements")) {
    Part P{E.name(), E};
    if (E.is("DIEnumerator")) {
      P.Place = valueOfEnumerator(E, Record.number("size"));
    } else if (E.is("DISubprogram")) {
      // A destructor has no index of its own, and what the compiler declares is
      // listed only where it is used.
      if (E.field("virtualIndex").empty() ||
          StringRef(P.Name).starts_with("~") || E.hasFlag("DIFlagArtificial"))
        continue;
      P.Place = "slot " + E.field("virtualIndex").str();
    } else if (E.isField() || E.isRecord()) {
      if (E.is("inheritance"))
        P.Name = E.bare().name();
      P.Place = inBytes(E.number("offset"));
      // The variant of a Rust enum has the value of its tag here.
      if (Record.is("variant_part") && !E.field("extraData").empty())
        P.Place = "tag " + E.field("extraData").split(' ').second.str();
      P.Bits = E.is("inheritance") ? 0 : E.bits(*Layouts[Side]);
      if (!P.Bits && !E.is("inheritance") && !E.bare().is("array_type"))
        continue;
    } else {
      continue;
    }
    if (P.Name.empty())
      P.Name = "(unnamed " + utostr(++Unnamed) + ")";
    All.push_back(std::move(P));
  }
  return All;
}

/// Whether a base of \p Record has a virtual function of this name.
static bool inherits(const DebugNode &Record, StringRef Name, unsigned Depth) {
  constexpr unsigned Deepest = 16;
  return Depth < Deepest &&
         any_of(
             Record.list("elements"),
             [&](const DebugNode &E) {
               return E.is("inheritance")
                          ? inherits(E.bare(), Name, Depth + 1)
                          : Depth > 0 && !E.field("virtualIndex").empty() &&
                                E.name() == Name;
             });
}

/// If clang 22 meets a direct call of a virtual function before it describes
/// the class, it lists that function without its slot.
void Records::dropUnstatedSlots(std::vector<Part> &Parts,
                                const DebugNode &Other) {
  std::vector<DebugNode> Elements = Other.list("elements");
  erase_if(Parts, [&](const Part &P) {
    StringRef Symbol = P.Node.field("linkageName");
    if (!P.Node.is("DISubprogram") ||
        none_of(Elements, [&](const DebugNode &E) {
          return E.field("linkageName") == Symbol &&
                 E.field("virtualIndex").empty();
        }))
      return false;
    if (!inherits(Other, P.Name, 0))
      Into.Coverage.Unchecked.insert("whether `" + Other.name() + "::" +
                                     P.Name + "` is virtual on both sides");
    return true;
  });
}

std::string Records::compareParts(const std::array<std::vector<Part>, 2> &Parts,
                                  const Pair &Of, const std::string &Name) {
  // Virtual functions can share a name, so they go by their symbols.
  auto KeyOf = [](const Part &P) {
    StringRef Symbol = P.Node.field("linkageName");
    return Symbol.empty() ? P.Name : Symbol.str();
  };
  std::map<std::string, const Part *> Unpaired;
  for (const Part &P : Parts[1])
    Unpaired[KeyOf(P)] = &P;
  std::vector<std::pair<const Part *, const Part *>> Pairs;
  for (const Part &P : Parts[0]) {
    auto Found = Unpaired.extract(KeyOf(P));
    Pairs.emplace_back(&P, Found ? Found.mapped() : nullptr);
  }
  // What has only a new name lies where it did.
  std::multimap<std::string, const Part *> ByPlace;
  for (const Part *P : make_second_range(Unpaired))
    ByPlace.emplace(P->Place, P);
  for (auto &[Old, New] : Pairs)
    if (auto Found =
            New ? decltype(ByPlace)::node_type() : ByPlace.extract(Old->Place))
      New = Found.mapped();

  std::string First;
  auto Note = [&](const Part &P, const std::string &Text) {
    if (First.empty())
      First = "`" + P.Name + "` " + Text;
  };
  bool IsEnum = Of[1].is("enumeration_type"), IsUnion = Of[1].is("union_type");
  for (auto [Old, New] : Pairs) {
    if (!New) {
      if (!IsUnion)
        Note(*Old, "is removed");
      continue;
    }
    if (Old->Place != New->Place)
      Note(*New, formatv("{0} from {1} to {2}", IsEnum ? "changes" : "moves",
                         Old->Place, New->Place));
    else if (Old->Bits != New->Bits && !New->Node.bare().isRecord() &&
             !New->Node.bare().is("enumeration_type"))
      Note(*New,
           growth(Old->Bits, New->Bits, New->Node.hasFlag("DIFlagBitField")));
    else if (Old->Bits &&
             Old->Node.bare().isFloat() != New->Node.bare().isFloat() &&
             !Old->Node.bare().isRecord() && !New->Node.bare().isRecord())
      Note(*New, New->Node.bare().isFloat() ? "becomes floating point"
                                            : "is no longer floating point");
    else if (Old->Bits != New->Bits && New->Node.hasFlag("DIFlagBitField"))
      Note(*New, growth(Old->Bits, New->Bits, /*InBits=*/true));
    if (New->Node.is("DISubprogram"))
      Waiting.push_back({{Old->Node.child("type"), New->Node.child("type")},
                         Name + "::" + New->Name});
    else if (!IsEnum)
      Waiting.push_back({{Old->Node, New->Node}, Name + "." + New->Name});
  }
  if (!IsEnum && !IsUnion && !ByPlace.empty())
    Note(*ByPlace.begin()->second, "is added at " + ByPlace.begin()->first);
  return First;
}

std::string Records::compareOutlines(const Pair &Types) const {
  uint64_t From = Types[0].number("size"), To = Types[1].number("size");
  if (From != To)
    return "it " + growth(From, To);
  // An alignment that nothing states follows from the fields, unless they are
  // packed. So it is worked out only where the other side states one.
  if (Types[0].field("align").empty() && Types[1].field("align").empty() &&
      none_of(Types, [](const DebugNode &T) {
        return any_of(T.list("elements"),
                      [](const DebugNode &E) { return E.number("align"); });
      }))
    return "";
  // A front end need not align a scalar as the data layout does, so a change of
  // that layout, which is a cause of its own, says nothing about this record.
  From = Types[0].alignment(*Layouts[1]);
  To = Types[1].alignment(*Layouts[1]);
  return From == To
             ? ""
             : formatv("its alignment changes from {0} to {1}", From, To).str();
}

void Records::compareRecords(const Pair &Types, const std::string &Name) {
  ++Into.Coverage.Records;
  std::array Parts{partsOf(Types[0], 0), partsOf(Types[1], 1)};
  for (size_t S : {0, 1})
    dropUnstatedSlots(Parts[S], Types[!S]);
  std::string Text = compareParts(Parts, Types, Name);
  if (Text.empty())
    Text = compareOutlines(Types);
  if (Text.empty())
    return;
  Break B = From;
  B.What = Break::Layout;
  for (size_t S : {0, 1}) {
    B.Sides[S].push_back(formatv("{0} {1}: {2} bytes", Types[S].keyword(), Name,
                                 Types[S].number("size") / 8));
    if (StringRef(Text).starts_with("its alignment"))
      B.Sides[S][0] +=
          ", aligned to " + utostr(Types[S].alignment(*Layouts[1]));
    for (const Part &P : Parts[S])
      B.Sides[S].push_back(formatv(
          "  {0}: {1}{2}", P.Name, P.Place,
          !P.Bits ? ""
          : P.Bits % 8
              ? formatv(" ({0} bits)", P.Bits).str()
              : formatv(" ({0} byte{1})", P.Bits / 8, P.Bits == 8 ? "" : "s")
                    .str()));
  }
  B.Name = "layout " + Name;
  B.Key = Name + "\n" + Text;
  B.Summary = formatv("`{0} {1}`: {2}", Types[1].keyword(), Name, Text);
  B.Detail = "reached from " + Shown;
  Into.Breaks.push_back(std::move(B));
}

void Records::visit(const Reached &R) {
  Pair Types{R.Types[0].bare(), R.Types[1].bare()};
  auto Both = [&](auto Test) { return all_of(Types, Test); };
  auto Are = [&](StringRef Word) {
    return Types[0].is(Word) && Types[1].is(Word);
  };
  auto IsOpaque = [](const DebugNode &T) { return T.hasFlag("DIFlagFwdDecl"); };
  if (!Types[0] || !Types[1] || any_of(Types, IsOpaque)) {
    MetOpaque |= IsOpaque(Types[0]) != IsOpaque(Types[1]);
    return;
  }
  if (Both([](const DebugNode &T) { return T.isPointer(); }) ||
      Are("array_type")) {
    if (Seen.emplace(Types[0].identity(), Types[1].identity()).second)
      Waiting.push_back(
          {{Types[0].child("baseType"), Types[1].child("baseType")},
           R.Via,
           Types[1].isPointer()});
  } else if (Are("DISubroutineType")) {
    if (Seen.emplace(Types[0].identity(), Types[1].identity()).second)
      for (auto [Old, New] :
           zip(Types[0].list("types"), Types[1].list("types")))
        Waiting.push_back({{Old, New}, R.Via});
  } else if (Both([](const DebugNode &T) { return T.isRecord(); }) ||
             Are("enumeration_type")) {
    // A record without a name goes by that of its typedef.
    std::string Name = Types[1].name();
    for (DebugNode T = R.Types[1];
         Name.empty() && T.identity() != Types[1].identity();
         T = T.child("baseType"))
      if (T.is("typedef"))
        Name = T.name();
    if (Seen.emplace(Types[0].identity(), Types[1].identity()).second)
      compareRecords(Types, Name.empty() ? R.Via : Name);
  } else if (uint64_t Old = Types[0].bits(*Layouts[0]),
             New = Types[1].bits(*Layouts[1]);
             R.IsPointedAt && Old != New && Old && New) {
    Break B = From;
    B.What = Break::Layout;
    std::string Name =
        R.Types[1].name().empty() ? Types[1].name() : R.Types[1].name();
    B.Name = "size of " + Name;
    B.Key = growth(Old, New);
    B.Summary = formatv("`{0}` behind a pointer {1}", Name, B.Key);
    B.Detail = "reached from " + Shown;
    B.Sides = {{{Types[0].name() + ": " + inBytes(Old) + " bytes"},
                {Types[1].name() + ": " + inBytes(New) + " bytes"}}};
    Into.Breaks.push_back(std::move(B));
  }
}

void Records::compare(ArrayRef<DebugNode> Old, ArrayRef<DebugNode> New,
                      const Break &From, const std::string &Shown) {
  this->From = From;
  this->Shown = Shown;
  // Where parameters come or go, only the results are sure to be partners.
  for (auto [Before, After] :
       zip(Old.take_front(Old.size() == New.size() ? Old.size() : 1), New))
    Waiting.push_back({{Before, After}, "(unnamed)"});
  size_t Earlier = Into.Breaks.size();
  for (MetOpaque = false; !Waiting.empty(); Waiting.pop_front())
    visit(Waiting.front());
  FoundAny |= Into.Breaks.size() > Earlier;
  Into.Coverage.WithoutLayouts += MetOpaque;
}

bool Records::areAlike(ArrayRef<DebugNode> Old, ArrayRef<DebugNode> New) const {
  return !Old.empty() &&
         std::ranges::equal(
             Old, New, [&](const DebugNode &A, const DebugNode &B) {
               return A.bits(*Layouts[0]) == B.bits(*Layouts[1]) &&
                      A.bare().isFloat() == B.bare().isFloat() &&
                      A.bare().isPointer() == B.bare().isPointer() &&
                      A.bare().isRecord() == B.bare().isRecord();
             });
}

} // namespace irgate::abi
