// Cells that are invalid, crashed or timed out are grouped by stage and
// message. The message is first cut down to what a fault has in every cell:
//
//   LLVM gave up: Cannot select: 0x55d0c8: i32 = GlobalTLSAddress<ptr @x> 0
//     while: Running pass 'BPF DAG->DAG' on function '@f'
//
// becomes
//
//   LLVM gave up: Cannot select: N: iN = GlobalTLSAddress<ptr @_> N, in 'BPF...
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
  constexpr StringRef Mark = "Running pass ";
  // LLVM's own dumps start at the outermost, and ours at the innermost.
  size_t At = Message.contains("Stack dump:") ? Message.rfind(Mark)
                                              : Message.find(Mark);
  if (At == StringRef::npos)
    return "";
  return Message.substr(At + Mark.size() + 1).take_until([](char C) {
    return StringRef("'\"<(\n").contains(C);
  });
}

static bool isPathCharacter(char C) { return isNameCharacter(C) || C == '/'; }

static void maskWord(StringRef Word, std::string &Into) {
  if (Word.contains('/') || Word.starts_with("_Z") || Word.starts_with("_D")) {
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

std::string maskedMessage(const report::Cell &C) {
  auto [First, Rest] = C.Message.trim().split('\n');
  std::string Text = mask(First, C);
  StringRef Next = firstError(Rest);
  if (Next.empty() && First.rtrim().ends_with(":"))
    Next = Rest.ltrim().split('\n').first;
  if (!Next.empty())
    Text = (StringRef(Text).rtrim(':') + ": " + mask(Next, C)).str();
  Text = shortened(Text, LongestMessage);
  if (StringRef Pass = runningPass(Rest); !Pass.empty())
    Text += ", in pass " + shortened(Pass);
  return Text;
}

Pattern failureRule(const report::Cell &C) {
  Pattern P{words(name(C.Result), C.Stage), maskedMessage(C)};
  P.Kind = "failure";
  P.Summary = words(name(C.Result), C.Stage.empty() ? "" : "in", C.Stage);
  if (!P.Key.empty())
    P.Summary += ": " + P.Key;
  return P;
}

} // namespace irgate::triage
