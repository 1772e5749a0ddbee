// The answers that a report opens with, one line each. Every writer shows the
// same lines.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

struct Answer {
  enum Kind : uint8_t {
    Good,      ///< It was checked, and nothing needs a person.
    Notice,    ///< Something changed that may be harmless.
    Bad,       ///< A break, a refutation or an exceeded limit.
    NotChecked ///< Some or all of the question is open.
  };
  llvm::StringRef Topic; ///< "ABI", "Behaviour", "Size", ...
  Kind Tone;
  std::string Text; ///< Names in it are the user's, and need escaping.
};

inline constexpr llvm::StringRef ToneNames[] = {"good", "notice", "bad",
                                                "not-checked"};

// Each is defined in the file Answer<Topic>.cpp.
std::optional<Answer> behaviourAnswer(const Report &R);
std::optional<Answer> changesAnswer(const Report &R);
std::optional<Answer> sizeAnswer(const Report &R);
std::optional<Answer> originAnswer(const Report &R);

/// In the order in which they are shown. A question that the run did not ask
/// has no answer.
std::vector<Answer> everyAnswerOf(const Report &R);

/// The same, less those that would only repeat the list of causes.
std::vector<Answer> answersOf(const Report &R);

/// Whether the IR of \p C was compared with its baseline. If not, no answer may
/// call it unchanged.
bool wasCompared(const Cell &C);

/// The topic of \p A, padded to the column in which every text begins.
std::string alignedTopic(const Answer &A);

/// Writes the member "answers", if there are any.
void writeAnswers(llvm::json::OStream &Out, const Report &R);

} // namespace irgate::report
