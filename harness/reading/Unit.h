// One module as text that the differ can compare, and the LLVM whose text it
// is. docs/reading.md explains which LLVM reads what.
#pragma once

#include <llvm/Config/llvm-config.h>
#include <llvm/Support/Error.h>

#include <set>
#include <string>
#include <vector>

namespace irgate::reading {

/// The LLVM that irgate is built on.
inline constexpr unsigned OwnMajor = LLVM_VERSION_MAJOR;

struct Unit {
  /// What messages call it.
  std::string Name;
  /// Its name inside an archive or a file of several modules; else empty.
  std::string Member;
  /// Laid out as LLVM prints it, with nothing upgraded, repaired or put back.
  std::string Text;
  /// The major of LLVM in whose spelling Text is.
  unsigned Dialect = OwnMajor;
  /// Whether that LLVM is known to have written it, and not only read it.
  bool IsNative = false;
};

/// What a user should know of how IR was read, such as that nothing verified
/// it. No note names a file, so many files give one note.
using Notes = std::set<std::string>;

/// All the modules of a file, or of what a command wrote.
struct Reading {
  std::vector<Unit> Units;
  reading::Notes Notes;
};

/// The IR parses, but breaks a rule of LLVM's.
struct InvalidIR : llvm::ErrorInfo<InvalidIR> {
  static inline char ID = 0;
  std::string Name, Complaints;

  InvalidIR(std::string Name, std::string Complaints)
      : Name(std::move(Name)), Complaints(std::move(Complaints)) {}
  void log(llvm::raw_ostream &Out) const override {
    Out << Name << ": invalid IR: " << Complaints;
  }
  std::error_code convertToErrorCode() const override {
    return llvm::inconvertibleErrorCode();
  }
};

/// Bitcode is newer than every LLVM that is to be had. That says nothing about
/// the compiler, so it ends a whole run.
struct TooNew : llvm::ErrorInfo<TooNew, llvm::StringError> {
  static inline char ID = 0;
  explicit TooNew(const llvm::Twine &Message)
      : ErrorInfo(Message, llvm::inconvertibleErrorCode()) {}
};

} // namespace irgate::reading
