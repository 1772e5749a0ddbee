#include "irgate/harness/report/Answers.h"
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <pugixml.hpp>

#include <sstream>

using namespace llvm;

namespace irgate::report {

using namespace wording;

/// GitLab reads no file of 30 MB.
static constexpr size_t MostBytes = 29'000'000;

namespace {
/// How much of a report goes into the file.
struct Room {
  size_t BodyBytes; ///< Of each failure.
  size_t Cells;     ///< Those that fail come first.
};
} // namespace

static void set(pugi::xml_node Node, const char *Name, StringRef Text) {
  Node.append_attribute(Name) = printable(Text).c_str();
}

static void countOne(pugi::xml_node Suite, const char *Name) {
  for (pugi::xml_node Node : {Suite, Suite.parent()})
    Node.attribute(Name) = Node.attribute(Name).as_ullong() + 1;
}

static pugi::xml_node addGroup(pugi::xml_node Parent, const char *Element,
                               StringRef Name) {
  pugi::xml_node Group = Parent.append_child(Element);
  set(Group, "name", Name);
  for (const char *Count : {"tests", "failures", "errors", "skipped"})
    Group.append_attribute(Count) = 0;
  return Group;
}

static pugi::xml_node addCase(pugi::xml_node Suite, StringRef Class,
                              StringRef Name) {
  pugi::xml_node Case = Suite.append_child("testcase");
  set(Case, "classname", Class);
  set(Case, "name", Name);
  set(Case, "time", "0");
  countOne(Suite, "tests");
  return Case;
}

static void addOutcome(pugi::xml_node Case, const char *Element,
                       const char *Count, StringRef Type, StringRef Message,
                       const std::string &Body) {
  pugi::xml_node Outcome = Case.append_child(Element);
  set(Outcome, "type", Type);
  set(Outcome, "message", printable(Message, 200));
  if (!Body.empty())
    Outcome.text() = Body.c_str();
  countOne(Case.parent(), Count);
}

/// Jenkins takes what follows the last dot for the class and the rest for its
/// package, so the only dot is the one between suite and case.
static std::string className(const Cell &C) {
  auto Dotless = [](StringRef Name) { return join(split(Name, '.'), "_"); };
  return Dotless(C.Suite) + "." + Dotless(C.Case);
}

static std::string explain(const Report &R, const Cell &C, size_t Bytes) {
  std::string Body = quoteCommand(R.reproduce(C)) + "\n\n";
  for (uint32_t Index : C.Causes) {
    const Cause &Each = R.Causes[Index];
    if (Body.size() <= Bytes)
      Body +=
          formatv("{0} [{1}] {2}\n", Each.Id, name(Each.Danger), Each.Summary);
  }
  if (!C.Message.empty())
    Body += formatv("\n{0}\n", C.Message.take_front(Bytes));
  for (uint32_t Index : C.Hunks)
    if (Body.size() <= Bytes)
      Body += formatv("\n@@ {0}\n{1}", R.Hunks[Index].Title,
                      StringRef(R.Hunks[Index].Text).take_front(Bytes));
  return printable(Body, Bytes);
}

static void addCell(pugi::xml_node Suite, const Report &R, const Cell &C,
                    size_t BodyBytes) {
  // GitLab drops a case whose name it has seen, so the name is the whole id.
  pugi::xml_node Case = addCase(Suite, className(C), C.id());
  if (!C.Input.empty())
    set(Case, "file", R.inputOf(C));
  if (C.Result == Status::Pass)
    return;
  std::string Message = name(C.Result).str();
  if (!C.Causes.empty())
    Message += ": " + R.Causes[*min_element(C.Causes)].Summary;
  else if (!C.Message.empty())
    Message += ": " + C.Message.split('\n').first.str();
  if (!failsGate(C.Result))
    addOutcome(Case, "skipped", "skipped", name(C.Result), Message, "");
  else if (C.Result <= Status::New)
    addOutcome(Case, "failure", "failures", name(C.Result), Message,
               explain(R, C, BodyBytes));
  else
    addOutcome(Case, "error", "errors", name(C.Result), Message,
               explain(R, C, BodyBytes));
}

static void addRemarks(pugi::xml_node Root, const Report &R, size_t LeftOut) {
  if (R.UnusedGoldens.empty() && !LeftOut)
    return;
  pugi::xml_node Suite = addGroup(Root, "testsuite", "irgate");
  if (!R.UnusedGoldens.empty())
    addOutcome(addCase(Suite, "irgate.goldens", "every golden is used"),
               "failure", "failures", "unused",
               quantity(R.UnusedGoldens.size(), "unused golden"),
               printable(pruneCommand(R) + "\n\n" + join(R.UnusedGoldens, "\n"),
                         100'000));
  if (LeftOut)
    addOutcome(addCase(Suite, "irgate.report", "further cells"), "skipped",
               "skipped", "size",
               "This file has no room for " + quantity(LeftOut, "more cell"),
               "");
}

/// An answer is no test case, since only the cells decide the verdict. The
/// first suite has the answers as its properties, and as its output.
static void addAnswers(pugi::xml_node Suite, const Report &R) {
  std::vector<Answer> All = answersOf(R);
  if (All.empty() || !Suite)
    return;
  pugi::xml_node Properties = Suite.prepend_child("properties");
  std::string Output;
  for (const Answer &A : All) {
    pugi::xml_node Property = Properties.append_child("property");
    set(Property, "name", A.Topic);
    set(Property, "value", A.Text);
    Output += alignedTopic(A) + A.Text + "\n";
  }
  Suite.append_child("system-out").text() = printable(Output).c_str();
}

static std::string render(const Report &R, Room Has, size_t Failing) {
  pugi::xml_document Document;
  pugi::xml_node Root = addGroup(Document, "testsuites", "irgate"), Suite;
  set(Root, "time", formatv("{0:F3}", R.Run.Seconds).str());
  size_t ForFailing = std::min(Has.Cells, Failing);
  size_t ForOthers = Has.Cells - ForFailing;
  StringRef SuiteName;
  for (const Cell &C : R.Cells) {
    size_t &Left = failsGate(C.Result) ? ForFailing : ForOthers;
    if (!Left)
      continue;
    --Left;
    if (!Suite || C.Suite != SuiteName)
      Suite = addGroup(Root, "testsuite", SuiteName = C.Suite);
    addCell(Suite, R, C, Has.BodyBytes);
  }
  addRemarks(Root, R, R.Cells.size() - Has.Cells);
  addAnswers(Root.child("testsuite"), R);
  std::ostringstream Text;
  Document.save(Text, " ");
  return std::move(Text).str();
}

void writeJUnit(raw_ostream &Out, const Report &R) {
  size_t Failing =
      count_if(R.Cells, [](const Cell &C) { return failsGate(C.Result); });
  constexpr size_t LeastBody = 300, MostBody = 20'000;
  Room Has{std::clamp(MostBytes / 2 / (Failing + 1), LeastBody, MostBody),
           R.Cells.size()};
  std::string Text;
  while ((Text = render(R, Has, Failing)).size() > MostBytes) {
    if (Has.BodyBytes > LeastBody)
      Has.BodyBytes = std::max(Has.BodyBytes / 4, LeastBody);
    else
      Has.Cells = Has.Cells * (0.9 * MostBytes / Text.size());
  }
  Out << Text;
}

} // namespace irgate::report
