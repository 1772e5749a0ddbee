// Cells that are invalid, crashed or timed out are grouped by stage and
// message. The message is first cut down to what a fault has in every cell:
//
//   LLVM gave up: Cannot select: 0x55d0c8: i32 = GlobalTLSAddress<ptr @x> 0
//     while: Running pass 'BPF DAG->DAG' on function '@f'
//
// becomes
//
//   LLVM gave up: Cannot select: GlobalTLSAddress, in pass BPF DAG->DAG
#include "irgate/harness/triage/rules/Rules.h"

using namespace llvm;

namespace irgate::triage {

static constexpr size_t LongestMessage = 300;

/// A compiler may warn before it fails.
static StringRef firstError(StringRef Lines) {
  for (StringRef Line : split(Lines, '\n'))
    for (StringRef Mark :
         {"error:", "error[", "Error:", "ERROR:", "Assertion", "panicked at"})
      if (size_t At = Line.find(Mark); At != StringRef::npos)
        return Line.substr(At);
  return "";
}

/// The innermost pass that a stack dump names. Its name tells faults apart.
static StringRef runningPass(StringRef Message) {
  for (StringRef Mark : {"the pass ", "Running pass "})
    // LLVM's own dumps start at the outermost, and ours at the innermost.
    if (size_t At = Message.contains("Stack dump:") ? Message.rfind(Mark)
                                                    : Message.find(Mark);
        At != StringRef::npos)
      return Message.substr(At + Mark.size() + 1).take_until([](char C) {
        return StringRef("'\"<(\n").contains(C);
      });
  return "";
}

static bool isPathCharacter(char C) { return isNameCharacter(C) || C == '/'; }

static void maskWord(StringRef Word, std::string &Into) {
  bool IsPath =
      Word.starts_with("/") || (Word.contains('/') && Word.contains('.'));
  if (IsPath || Word.starts_with("_Z") || Word.starts_with("_D")) {
    Into += '_';
  } else if (isDigit(Word.ltrim('-').empty() ? '-' : Word.ltrim('-').front())) {
    Into += 'N';
  } else {
    for (auto [I, C] : enumerate(Word))
      if (!isDigit(C))
        Into += C;
      else if (!isDigit(Word[I - 1]))
        Into += 'N';
  }
}

static std::string mask(StringRef Line, const report::Cell &C) {
  std::string Result;
  Line = Line.trim().take_front(4 * LongestMessage);
  auto ConsumeOwnName = [&] {
    for (StringRef Name : {C.Input, C.Target})
      if (!Name.empty() && Line.consume_front(Name))
        return true;
    return false;
  };
  while (!Line.empty()) {
    char First = Line.front();
    bool Opens = StringRef("'\"`").contains(First) &&
                 (Result.empty() || !isAlnum(Result.back()));
    size_t Close = Opens ? Line.find(First, 1) : StringRef::npos;
    if (ConsumeOwnName()) {
      Result += '_';
    } else if (Close != StringRef::npos) {
      Result += {First, '_', First};
      Line = Line.drop_front(Close + 1);
    } else if (StringRef Word = Line.take_while(isPathCharacter);
               !Word.empty()) {
      maskWord(Word, Result);
      Line = Line.drop_front(Word.size());
    } else {
      Result += First;
      Line = Line.drop_front();
      if ((First == '@' || First == '%') && !takeName(Line).empty())
        Result += '_';
    }
  }
  return Result;
}

/// \p Line without a selection node's types and operands.
static std::string withoutOperands(StringRef Line) {
  auto [Before, Node] = Line.split("Cannot select: ");
  if (!Node.contains(" = "))
    return Line.str();
  return (Before +
          "Cannot select: " + Node.split(" = ").second.take_until([](char C) {
            return C == '<' || C == ' ';
          }))
      .str();
}

/// The lines that tell this fault from others, each passed through \p Filter.
static std::string gist(StringRef Message,
                        function_ref<std::string(StringRef)> Filter) {
  auto [First, Rest] = Message.trim().split('\n');
  std::string Text = Filter(withoutOperands(First.rtrim()));
  StringRef Next = firstError(Rest);
  if (Next.empty() && First.rtrim().ends_with(":"))
    Next = Rest.ltrim().split('\n').first;
  if (!Next.empty())
    Text = (StringRef(Text).rtrim(':') + ": " + Filter(Next.rtrim())).str();
  // How often a complaint is repeated depends on the input.
  SmallVector<StringRef> Clauses(split(Text, "; "));
  Clauses.erase(unique(Clauses), Clauses.end());
  Text = shortened(join(Clauses, "; "), LongestMessage);
  if (StringRef Pass = runningPass(Message);
      !Pass.empty() && !StringRef(Text).contains(("'" + Pass).str()))
    Text += ", in pass " + shortened(Pass);
  return Text;
}

Pattern messagePattern(const report::Cell &C, const std::string &Name,
                       const std::string &Before) {
  Pattern P{Name, gist(C.Message, [&](StringRef L) { return mask(L, C); })};
  P.Summary = words(Before, P.Key);
  P.Verbatim =
      words(Before, gist(C.Message, [](StringRef L) { return L.str(); }));
  return P;
}

Pattern failureRule(const report::Cell &C) {
  std::string What =
      words(name(C.Result), C.Stage.empty() ? "" : "in", C.Stage);
  Pattern P = messagePattern(C, words(name(C.Result), C.Stage),
                             C.Message.empty() ? What : What + ":");
  P.Kind = report::FailureKind;
  return P;
}

} // namespace irgate::triage
