#include "irgate/harness/report/Cause.h"
#include "irgate/harness/support/Provenance.h"

#include <llvm/Support/Regex.h>

using namespace llvm;

namespace irgate::report {

bool isCauseId(StringRef Text) {
  return Regex("^[a-z0-9][-a-z0-9]*-[0-9a-f]{8}$").match(Text);
}

std::string idWithMark(StringRef Id, std::optional<prove::Mark> Proof) {
  if (!isProved(Proof) && !isAlarm(Proof))
    return Id.str();
  return (nameOf(isProved(Proof) ? prove::Mark::Proved : *Proof) + "-" + Id)
      .str();
}

bool isIdWithMark(StringRef Id) {
  return prove::markNamed(Id.split('-').first).has_value();
}

void writeCause(json::OStream &Out, const Cause &C) {
  auto Texts = [&](StringRef Key, ArrayRef<std::string> All) {
    Out.attributeArray(Key, [&] {
      for (const std::string &Text : All)
        Out.value(jsonText(Text));
    });
  };
  Out.object([&] {
    Out.attribute("id", C.Id);
    Out.attribute("risk", name(C.Danger));
    Out.attribute("kind", C.Kind);
    Out.attribute("summary", jsonText(C.Summary));
    Out.attribute("where", jsonText(C.Where));
    Out.attribute("count", C.Count);
    Out.attribute("places", C.Places);
    Out.attribute("theme", jsonText(C.Theme));
    Out.attribute("preset", jsonText(C.Preset));
    if (C.Proof)
      Out.attribute("proof", nameOf(*C.Proof));
    Out.attribute("cells", C.Cells);
    Texts("targets", C.Targets);
    Texts("unchanged", C.Unchanged);
    Texts("not_checked", C.Unchecked);
    Out.attribute("changes", json::Array(C.Changes));
    Out.attribute("example_cell", C.ExampleCell);
    Out.attribute("example_change", C.ExampleChange);
  });
}

Cause readCause(const Node &From) {
  Cause C;
  C.Id = From["id"].string();
  C.Danger = Risk(From["risk"].oneOf("risk", RiskNames));
  C.Kind = From["kind"].string();
  C.Summary = From["summary"].string();
  C.Where = From["where"].string();
  C.Count = From["count"].as<size_t>();
  C.Places = From.get<size_t>("places", C.Count);
  C.Theme = From.get<std::string>("theme");
  C.Preset = From.get<std::string>("preset");
  C.Proof = prove::markNamed(From.get<std::string>("proof"));
  C.Cells = From["cells"].as<size_t>();
  C.Targets = From["targets"].strings();
  C.Unchanged = From["unchanged"].strings();
  for (const Node &Target : From.list("not_checked"))
    C.Unchecked.push_back(Target.string());
  for (const Node &Index : From["changes"].array())
    C.Changes.push_back(Index.as<uint32_t>());
  C.ExampleCell = From["example_cell"].as<uint32_t>();
  if (const Node &Example = From["example_change"];
      Example.kind() != Node::Kind::Null)
    C.ExampleChange = Example.as<uint32_t>();
  return C;
}

} // namespace irgate::report
