// What clang, rustc, LDC and opt must be told so that they stop after the front
// end, start from IR, or list their passes.
#pragma once

#include "irgate/harness/suite/Producer.h"

namespace irgate::blame {

/// One run of a compiler. Each method gives another run, with the same options
/// otherwise.
class Driver {
public:
  enum Kind : uint8_t { Clang, Rustc, Ldc, Opt };

  /// By the name of the program, which may follow a launcher.
  static std::optional<Kind> kindByName(const Arguments &Command);
  /// By its name, or else by what it answers to --version. \p Input is the file
  /// that it compiles.
  static llvm::Expected<Driver> recognise(suite::Invocation Call,
                                          const Path &Input);

  const suite::Invocation &call() const { return Call; }
  bool takesIR() const { return (Is == Clang || Is == Opt) && !Input.empty(); }
  bool hasBackEnd() const { return Is != Opt; }

  /// It runs no pass of the optimiser.
  Driver unoptimised() const;
  /// It reads the IR in \p File in place of the source. It must take IR.
  Driver reading(const Path &File) const;
  /// It writes bitcode. It must take IR.
  Driver writingBitcode() const;
  /// It writes assembly. It must have a back end.
  Driver writingAssembly() const;
  Driver writingTo(const Path &File) const;
  /// It prints these functions on standard error after each pass.
  Driver listing(llvm::ArrayRef<std::string> Functions) const;
  /// Itself if it takes IR, and otherwise the opt of LLVM \p Major with the
  /// same level and the same options for LLVM.
  llvm::Expected<Driver> standIn(unsigned Major) const;

  /// The command of a run that reads IR, without the options that name files of
  /// the source, so that it can be typed in any folder.
  Arguments forAnyFolder() const;

private:
  Driver with(const Arguments &More) const;
  Driver without(llvm::ArrayRef<llvm::StringRef> Words) const;

  Kind Is = Clang;
  suite::Invocation Call;
  /// The argument that names the input; empty if none does.
  std::string Input;
};

/// \p Command with \p More as its last options.
Arguments withOptions(Arguments Command, const Arguments &More);

} // namespace irgate::blame
