// Compiling a module to assembly or to an object, in memory.
//
// LLVM's back ends crash on much valid IR. Nothing here catches that: run them
// in a process that may die. The llvm::PrettyStackTrace entries then name the
// pass and the function.
#pragma once

#include <llvm/Support/Error.h>

#include <memory>
#include <optional>
#include <string>

namespace llvm {
class Module;
class TargetMachine;
class Triple;
} // namespace llvm

namespace irgate::core {

struct PassWatch;

enum class CodeFormat { Assembly, Object };

enum class Relocation {
  Independent, ///< Position independent where the target allows.
  Static,
  TargetDefault, ///< What llc and opt take when they are told nothing.
};

/// An empty string, like an empty optional, means the target's default.
struct CodeOptions {
  std::string CPU;
  std::string Features; ///< "+a,-b"
  std::string ABI;      ///< By default the module's "target-abi" flag.
  Relocation Reloc = Relocation::Independent;
  unsigned OptLevel = 0; ///< Of code generation alone: 0 to 3.
  std::optional<bool> EmulatedTLS;
};

/// What this build of LLVM can make for a target.
struct Capability {
  bool Assembly = false, Object = false;
  std::string Reason; ///< Why there is no object; empty if there is one.
};

Capability capabilityOf(const llvm::Triple &Triple);

/// Keeps what is costly to set up for each target, so hold on to it. Making one
/// costs nothing. It serves one thread at a time.
class Backend {
public:
  Backend();
  ~Backend();

  /// The text or the bytes of the valid module \p M, for its own triple. Code
  /// generation rewrites \p M, which is good for nothing afterwards. LLVM's
  /// error diagnostics become the error.
  llvm::Expected<std::string> compile(llvm::Module &M, CodeFormat Format,
                                      const CodeOptions &Options = {},
                                      const PassWatch *Watch = nullptr);

  /// A new machine for \p M, valid until the next call of this function.
  llvm::Expected<llvm::TargetMachine *> machineFor(const llvm::Module &M,
                                                   const CodeOptions &Options);

private:
  struct Cache;
  std::unique_ptr<Cache> Kept;
};

} // namespace irgate::core
