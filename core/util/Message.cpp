#include "irgate/core/util/Message.h"

#include <llvm/ADT/StringExtras.h>

using namespace llvm;

namespace irgate {

Error inContext(const Twine &Context, Error E) {
  if (!E)
    return E;
  return createStringError(Context + ": " + toString(std::move(E)));
}

std::string escapeControls(StringRef Text) {
  std::string Shown;
  for (char C : Text)
    Shown +=
        isASCII(C) && !isPrint(C) ? "\\x" + toHex({&C, 1}) : std::string(1, C);
  return Shown;
}

StringRef nearestName(StringRef Word, ArrayRef<StringRef> Candidates) {
  constexpr size_t MostEdits = 8;
  unsigned Limit = std::clamp<size_t>(Word.size() / 3 + 1, 2, MostEdits);
  StringRef Best;
  for (StringRef Candidate : Candidates) {
    if (AbsoluteDifference(Candidate.size(), Word.size()) > Limit)
      continue;
    unsigned Edits = Word.edit_distance_insensitive(Candidate, true, Limit);
    if (Edits > Limit || (Edits == Limit && !Best.empty()))
      continue;
    Best = Candidate;
    Limit = Edits;
    if (Edits == 0)
      break;
  }
  return Best;
}

std::string suggestion(StringRef Word, ArrayRef<StringRef> Candidates) {
  if (StringRef Near = nearestName(Word, Candidates); !Near.empty())
    return ("; did you mean '" + Near + "'?").str();
  if (Candidates.empty() || Candidates.size() > 20)
    return "";
  return "; expected one of: " + join(Candidates, ", ");
}

} // namespace irgate
