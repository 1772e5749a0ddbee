// How the emitter gives up on a faulty program.
//
// A fault can turn up at any depth of a body, and always ends the emission. So
// it unwinds, gathers its place on the way, and becomes a ProgramError at the
// library's edge. It never passes through a caller's or a callback's frames.
#pragma once

#include "irgate/core/emit/Emit.h"
#include "irgate/core/util/Message.h"

#include <llvm/Support/FormatVariadic.h>

namespace irgate::core {

struct Fault {
  std::string Message;
  Origin From = 0;
  bool Named = false; ///< The message already names the module.
};

/// The text is llvm::formatv's.
template <typename... Ts>
[[noreturn]] void fail(Origin From, const char *Format, Ts &&...Values) {
  throw Fault{llvm::formatv(Format, std::forward<Ts>(Values)...).str(), From};
}

/// "module 'a.b', symbol 'f'"; without a \p Member, the first half.
inline std::string describePlace(const ModuleDecl &M, llvm::StringRef Member) {
  std::string Place = "module '" + M.Name + "'";
  return Member.empty() ? Place
                        : Place + ", symbol '" + escapeControls(Member) + "'";
}

/// Runs \p Work, whose faults are at \p From unless they know better.
template <typename Fn> decltype(auto) at(Origin From, Fn &&Work) {
  try {
    return Work();
  } catch (Fault &F) {
    F.From = F.From ? F.From : From;
    throw;
  }
}

/// The same, and they name \p M and \p Member unless they name others.
template <typename Fn>
decltype(auto) within(const ModuleDecl &M, llvm::StringRef Member, Origin From,
                      Fn &&Work) {
  try {
    return at(From ? From : M.From, Work);
  } catch (Fault &F) {
    if (!std::exchange(F.Named, true))
      F.Message = describePlace(M, Member) + ": " + F.Message;
    throw;
  }
}

template <typename Fn>
decltype(auto) within(const ModuleDecl &M, const SymbolDecl &Member,
                      Fn &&Work) {
  return within(M, Member.Name.empty() ? Member.Symbol : Member.Name,
                Member.From, Work);
}

/// The result of \p Work, or its fault, as a \p Result: Error or Expected.
template <typename Result, typename Fn> Result catchFault(Fn &&Work) {
  try {
    return Work();
  } catch (Fault &F) {
    return llvm::make_error<ProgramError>(std::move(F.Message), F.From);
  }
}

} // namespace irgate::core
