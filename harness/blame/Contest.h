// Two compilers on one cell, and the runs of them that blame compares.
#pragma once

#include "irgate/harness/blame/Driver.h"
#include "irgate/harness/blame/States.h"

namespace irgate::blame {

/// One run of each compiler: Old is the one to compare with, and New is the
/// suite's own.
struct Round {
  Both<Driver> Drivers;
  Both<reading::Unit> IR;
  /// What each wrote, before any LLVM read it.
  Both<std::string> Bytes;
  diff::Comparison Found;

  bool hasCause(llvm::StringRef Id) const;
  /// Whether anything in or about this symbol differs.
  bool changes(llvm::StringRef Symbol) const;
  /// The hunks that show the changes that \p Wanted accepts.
  std::string
  hunks(llvm::function_ref<bool(const diff::Change &)> Wanted) const;
};

/// Each round is run once, when it is first asked for.
class Contest {
public:
  /// \p Against is what baselineCommand gave.
  static llvm::Expected<Contest> create(const suite::Config &Project,
                                        const suite::Cell &C,
                                        const Arguments &Against);

  /// As the gate runs them.
  llvm::Expected<const Round &> whole();
  llvm::Expected<const Round &> frontEnds();
  /// Both optimisers on what the front end of \p From wrote.
  llvm::Expected<const Round &> crossed(diff::Side From);
  /// The sides whose unoptimised IR both compilers can take, the oldest first.
  /// It is empty if the front ends agree. Call frontEnds() first.
  std::vector<diff::Side> crossings() const;

  /// What differs between the objects that the two compilers write.
  llvm::Expected<std::vector<diff::Change>> changesOfCode();

  llvm::Expected<Round> run(Both<Driver> Runs);
  /// What \p Runs, which come from Driver::listing, print.
  llvm::Expected<Both<Listing>> list(const Both<Driver> &Runs);

  const Both<Driver> &drivers() const { return Drivers; }
  /// The major of a compiler's LLVM. Call frontEnds() first.
  unsigned dialect(diff::Side S) const { return FrontEnds->IR[S].Dialect; }
  StateComparer comparer(const Both<Surroundings> &Around) const {
    return {Around, Suite->Relax, From.preferred()};
  }
  const reading::Origin &origin() const { return From; }
  const diff::Relaxations &rules() const { return Suite->Relax; }
  /// A file that lasts as long as this.
  Path file(llvm::StringRef Name) const;

private:
  Contest(const suite::Config &Project, const suite::Suite &Suite,
          ScratchDir Scratch)
      : Project(&Project), Suite(&Suite), Scratch(std::move(Scratch)) {}

  llvm::Expected<suite::Artefact> produce(const Driver &D);
  llvm::Expected<const Round &> runOnce(std::optional<Round> &Into,
                                        const Both<Driver> &Runs);

  const suite::Config *Project;
  const suite::Suite *Suite;
  ScratchDir Scratch;
  Both<Driver> Drivers;
  reading::Origin From;
  std::optional<Round> Whole, FrontEnds;
  Both<std::optional<Round>> Crossed;
};

} // namespace irgate::blame
