// Reports for a terminal. Users' text is escaped, so it cannot move the cursor
// or start a line of its own.
#pragma once

#include "irgate/harness/report/Report.h"

namespace irgate::report {

struct TextOptions {
  bool Colour = false;
  /// Where the report is, unless it is where the configuration puts it.
  std::string ReportFolder;
};

/// The summary of a run. It fits one screen however many cells fail.
void writeText(llvm::raw_ostream &Out, const Report &R,
               const TextOptions &Options = {});

/// What irgate qualify prints. \p Options name the folder of the report.
void writeQualification(llvm::raw_ostream &Out, const Report &R,
                        const TextOptions &Options);

/// Every cause and nothing else, two lines each; with \p Examples, followed by
/// its smallest example. Writes nothing if there are none. Without \p Proved,
/// it leaves out those that are proved.
void writeCauses(llvm::raw_ostream &Out, const Report &R,
                 const TextOptions &Options = {}, bool Examples = false,
                 bool Proved = true);

/// The causes in at most 80 lines: as writeCauses with examples if that fits,
/// and otherwise the most frequent of each risk. \p Command is "irgate triage",
/// with what it needs to find this report.
void writeCauseSummary(llvm::raw_ostream &Out, const Report &R,
                       llvm::StringRef Command,
                       const TextOptions &Options = {});

/// For a report of one cell: its riskiest causes, each with an example.
void writeDifference(llvm::raw_ostream &Out, const Report &R,
                     const TextOptions &Options = {});

/// A line of ours, and below it, quoted, any others that \p Message has.
void writeMessage(llvm::raw_ostream &Out, llvm::StringRef Message);

/// All that \p R knows about its cause number \p Index.
void writeCauseText(llvm::raw_ostream &Out, const Report &R, uint32_t Index,
                    const TextOptions &Options = {});

} // namespace irgate::report
