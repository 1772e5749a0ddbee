// Who did it: the part of the compiler that a cause or a function comes from.
#pragma once

#include "irgate/harness/support/Document.h"

#include <llvm/Support/JSON.h>

namespace irgate::report {

struct Cell;
struct Report;

enum class Part : uint8_t { FrontEnd, Optimiser, BackEnd, Unknown };
inline constexpr llvm::StringRef PartNames[] = {"front end", "optimiser",
                                                "back end", "unknown"};
inline llvm::StringRef name(Part P) { return PartNames[size_t(P)]; }

/// What was found in one cell, about one cause or one function.
struct Origin {
  std::string Cell;            ///< Its id.
  std::string Cause, Function; ///< One of the two is empty.
  Part From = Part::Unknown;
  std::string Pass;   ///< For a function, if it is known.
  std::string Reason; ///< Why the part or the pass is not known.
  std::string Diff;   ///< Of a function, where it begins to differ.

  /// Calls \p Visit with the key that report.json has for each string.
  template <typename Self, typename Visitor>
  static void texts(Self &O, Visitor Visit) {
    Visit("cell", O.Cell);
    Visit("cause", O.Cause);
    Visit("function", O.Function);
    Visit("pass", O.Pass);
    Visit("reason", O.Reason);
    Visit("diff", O.Diff);
  }
};

/// Whether the IR of \p Symbol differs in \p C, and not only its code.
bool changesIROf(const Report &R, const Cell &C, llvm::StringRef Symbol);

/// What is worth tracing in \p R: each cause that is a change, in the cell of
/// its example, then the first refuted function, and the function that grew
/// or changed most. Every shard
/// asks at least what the merged report will ask of its cells.
std::vector<Origin> openQuestions(const Report &R);

/// The origins of \p R that answer its openQuestions, in their order. It is
/// empty if the run did not look for any.
std::vector<Origin> answeredQuestions(const Report &R);

/// "7 causes in the front end, 41 in the optimiser".
std::string tallyOfCauses(llvm::ArrayRef<Origin> All);

/// Writes the member "origins", if there are any.
void writeOrigins(llvm::json::OStream &Out, const Report &R);
void readOrigins(const Node &Root, Report &R);

} // namespace irgate::report
