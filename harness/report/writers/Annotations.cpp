// GitHub shows ten annotations of each level for a step, and drops the rest
// without a word. Every cause fails the gate alike, so the levels serve as
// room: the ten riskiest are errors, the next ten warnings, the rest notices.
#include "irgate/harness/report/writers/Wording.h"
#include "irgate/harness/report/writers/Writers.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>

using namespace llvm;

namespace irgate::report {

using namespace wording;

static constexpr StringRef Levels[] = {"error", "warning", "notice"};
static constexpr size_t PerLevel = 10;

namespace {
struct Annotation {
  std::string File, Title, Message;
};
} // namespace

/// \p Text with %XX for each of the \p Special characters.
static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (char C : printable(Text))
    Escaped += Special.contains(C) ? "%" + toHex({&C, 1}) : std::string(1, C);
  return Escaped;
}

static Annotation annotate(const Report &R, const Cause &C) {
  const Cell &Example = R.Cells[C.ExampleCell];
  std::string Message = formatv(
      "{0}\n{1}; {2}\n\n{3}\n\nReproduce: {4}", printable(C.Summary, 600),
      printable(wording::where(C), 600), extent(C),
      printable(example(R, C), 1500), quoteCommand(R.reproduce(Example)));
  if (std::string Accept = acceptCommand(R, C); !Accept.empty())
    Message += "\nAccept: " + Accept;
  return {R.inputOf(Example),
          formatv("{0}: {1}", name(C.Danger), printable(C.Summary, 200)),
          Message};
}

void writeAnnotations(raw_ostream &Out, const Report &R) {
  std::vector<Annotation> All;
  if (!R.UnusedGoldens.empty())
    All.push_back({"", quantity(R.UnusedGoldens.size(), "unused golden"),
                   formatv("{0}\n\nRemove: {1}",
                           printable(join(R.UnusedGoldens, "\n"), 2000),
                           pruneCommand(R))});
  size_t Room = std::size(Levels) * PerLevel - All.size();
  size_t Shown = R.Causes.size() <= Room ? R.Causes.size() : Room - 1;
  for (const Cause &C : ArrayRef(R.Causes).take_front(Shown))
    All.push_back(annotate(R, C));
  if (Shown < R.Causes.size())
    All.push_back(
        {"", quantity(R.Causes.size() - Shown, "more cause"),
         "GitHub shows no more annotations; the report has them all."});

  for (auto [Index, Each] : enumerate(All)) {
    Out << "::" << Levels[Index / PerLevel] << ' ';
    if (!Each.File.empty())
      Out << "file=" << escape(Each.File, "%\n:,") << ",line=1,";
    Out << "title=" << escape(Each.Title, "%\n:,")
        << "::" << escape(Each.Message, "%\n") << '\n';
  }
}

} // namespace irgate::report
