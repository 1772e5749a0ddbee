#include "irgate/harness/golden/Acceptances.h"
#include "irgate/harness/support/Provenance.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

using namespace llvm;

namespace irgate::golden {

static constexpr StringRef Format = "irgate-accepted";
static constexpr unsigned Version = 1;

StringRef Acceptance::formerEdit() const {
  StringRef Edit = Summary;
  Edit = Edit.take_front(std::min(Edit.find(" in `"), Edit.find(": ")));
  auto Hash = uint32_t(xxh3_64bits(Edit.str() + '\0' + "edit"));
  return StringRef(Cause).ends_with(utohexstr(Hash, /*LowerCase=*/true, 8))
             ? Edit
             : "";
}

std::string fingerprint(const diff::Change &C, uint64_t GoldenHash,
                        StringRef FormerEdit) {
  std::string All = utohexstr(GoldenHash);
  diff::Change::recordFields(C, [&](StringRef Key, const std::string &Own) {
    StringRef Field = &Own == &C.Edit ? FormerEdit : Own;
    if (!Field.empty())
      All += (Key + ":" + Twine(Field.size()) + ":" + Field).str();
  });
  return utohexstr(xxh3_64bits(All), /*LowerCase=*/true, /*Width=*/16);
}

Acceptances readAcceptances(const Node &Root) {
  checkFormat(Root, Format, Version);
  Acceptances All;
  for (const Node &Item : Root["accepted"].array()) {
    Item.allowKeys({"cause", "summary", "reason", "pending"});
    Acceptance &A = All.emplace_back(Acceptance{Item["cause"].string(),
                                                Item["summary"].string(),
                                                Item["reason"].string(),
                                                {}});
    for (const Node &Cell : Item["pending"].members())
      for (const Node &Hash : Cell.array()) {
        if (!all_of(Hash.string(), isHexDigit))
          Hash.fail("expected the hash of a change");
        A.Pending[Cell.key()].push_back(Hash.string());
      }
  }
  return All;
}

Expected<Acceptances> loadAcceptances(const Path &Root) {
  Path File = Root / AcceptancesName.str();
  if (std::error_code Ignored; !exists(File, Ignored))
    return Acceptances();
  return readJsonFile<Acceptances>(File, readAcceptances,
                                   /*MostBytes=*/1 << 30);
}

std::string printAcceptances(const Acceptances &All) {
  std::string Text;
  raw_string_ostream Stream(Text);
  json::OStream Out(Stream, 2);
  Out.object([&] {
    Out.attribute("format", Format);
    Out.attribute("version", Version);
    Out.attributeArray("accepted", [&] {
      for (const Acceptance &A : All)
        Out.object([&] {
          Out.attribute("cause", A.Cause);
          Out.attribute("summary", jsonText(A.Summary));
          Out.attribute("reason", jsonText(A.Reason));
          Out.attributeObject("pending", [&] {
            for (const auto &[Cell, Changes] : A.Pending) {
              Out.attributeBegin(Cell);
              Out.rawValue("[\"" + join(Changes, "\", \"") + "\"]");
              Out.attributeEnd();
            }
          });
        });
    });
  });
  return Text + "\n";
}

} // namespace irgate::golden
