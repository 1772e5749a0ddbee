// The three pass managers each have a heading of their own:
//
//   ; *** IR Dump After GVNPass on f ***
//   *** IR Dump After Loop Strength Reduction (loop-reduce) ***
//   # *** IR Dump After Machine code sinking (machine-sink) ***:
#include "irgate/harness/blame/Listing.h"
#include "irgate/harness/diff/graph/Syntax.h"

#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Passes/PassBuilder.h>

using namespace llvm;

namespace irgate::blame {

std::string Pass::describe() const {
  return "'" + Name + "'" + (Title.empty() ? "" : " (" + Title + ")");
}

/// Classes keep their names for many versions, so our own LLVM can translate
/// for the others.
static StringRef nameOfClass(StringRef Class) {
  static PassInstrumentationCallbacks Names;
  static const PassBuilder Registers(nullptr, {}, std::nullopt, &Names);
  return Names.getPassNameForClassName(Class);
}

static Pass passOf(StringRef Heading) {
  StringRef Class = Heading.split(" on ").first;
  if (Class != Heading && !Class.split('<').first.contains(' ')) {
    // Several entries of the registry stand for these.
    StringRef Name = Class == "InlinerPass" ? "inline"
                     : Class == "LICMPass"  ? "licm"
                                            : nameOfClass(Class);
    return Name.empty() ? Pass{Class.str(), ""} : Pass{Name.str(), Class.str()};
  }
  auto [Title, Name] = Heading.rsplit(" (");
  return Name.consume_back(")") && !Name.empty() ? Pass{Name.str(), Title.str()}
                                                 : Pass{Title.str(), ""};
}

StringMap<StringRef> definitionsIn(StringRef IR) {
  StringMap<StringRef> All;
  for (StringRef Rest = IR, Before, Line; !Rest.empty(); Before = Line) {
    std::tie(Line, Rest) = Rest.split('\n');
    if (!Line.starts_with("define "))
      continue;
    StringRef Body = IR.substr(Line.end() - IR.begin());
    size_t End = Body.find("\n}");
    if (End == StringRef::npos)
      break;
    Rest = Body.substr(End + 2);
    const char *Begin =
        Before.starts_with("; Function Attrs:") ? Before.begin() : Line.begin();
    All[diff::plainName(
        diff::leadingName(Line.substr(diff::findOutsideStrings(Line, "@"))))] =
        StringRef(Begin, Rest.begin() - Begin);
  }
  return All;
}

Listing readListing(std::string Printed) {
  constexpr StringRef Mark = "*** IR Dump After ",
                      Machine = "# Machine code for function ";
  Listing L{{}, std::make_unique<std::string>(std::move(Printed))};
  // A loop belongs to the function that was printed last, and is listed with
  // that function's next step.
  StringMap<std::vector<Step>> Loops;
  std::string Last;
  size_t Order = 0;
  for (StringRef Rest = StringRef(*L.Printed).split(Mark).second, Dump;
       !Rest.empty(); ++Order) {
    std::tie(Dump, Rest) = Rest.split(Mark);
    auto [Heading, Body] = Dump.split('\n');
    Heading = Heading.rsplit(" ***").first;
    if (Heading.contains("AnalysisPass<"))
      continue;
    auto Add = [&](StringRef Function, StringRef Text) {
      Last = Function.str();
      L.Functions[Function].push_back(
          {passOf(Heading), Text, Order, std::exchange(Loops[Function], {})});
    };
    if (Body.starts_with(Machine))
      Add(Body.split('\n').first.substr(Machine.size()).rsplit(": ").first,
          Body);
    else if (Body.ltrim().starts_with("; Preheader:"))
      Loops[Last].push_back({passOf(Heading), Body, Order});
    else if (Heading.ends_with("(invalidated)") &&
             Heading.split(" on ").second.starts_with_insensitive("loop "))
      Loops[Last].push_back({passOf(Heading), "", Order});
    else
      for (const auto &[Function, Text] : definitionsIn(Body))
        Add(Function, Text);
  }
  return L;
}

} // namespace irgate::blame
