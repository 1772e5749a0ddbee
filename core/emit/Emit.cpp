#include "irgate/core/emit/Emit.h"
#include "irgate/core/emit/Counters.h"
#include "irgate/core/emit/Fault.h"
#include "irgate/core/emit/ModuleEmitter.h"
#include "irgate/core/emit/Profile.h"

using namespace llvm;

namespace irgate::core {
namespace {

/// One run over a program, which fills one LLVM module or several.
class Emission {
public:
  Emission(const Program &P, const Target &T, LLVMContext &Context, Style S,
           bool AllowThreadLocal)
      : P(P), T(T), Context(Context), Chosen(S),
        AllowThreadLocal(AllowThreadLocal), Names(P) {}

  /// Those of the modules from \p First to before \p Last that are not
  /// external, in one LLVM module.
  Expected<std::unique_ptr<Module>> emit(size_t First, size_t Last);
  /// A profile that knows no function at all is that of another program.
  void checkProfileWasUsed() const;

private:
  const Program &P;
  const Target &T;
  LLVMContext &Context;
  Style Chosen;
  bool AllowThreadLocal;
  Index Names;
  unsigned Bodies = 0, ProfiledBodies = 0;
};

} // namespace

Expected<std::unique_ptr<Module>> Emission::emit(size_t First, size_t Last) {
  MutableArrayRef<ModuleEntry> Entries =
      MutableArrayRef(Names.Modules).slice(First, Last - First);
  auto Main = find_if(Entries, [](auto &E) { return !E.Decl.External; });
  auto M = std::make_unique<Module>(
      Main == Entries.end() ? "empty" : sourceFile(Main->Decl), Context);
  M->setTargetTriple(T.Triple);
  M->setDataLayout(T.Layout);

  Unit U(*M, T, Names, P.Options);
  Registry R(U, Chosen);
  std::vector<ModuleEmitter> Modules;
  Modules.reserve(Entries.size());
  for (ModuleEntry &Entry : Entries)
    if (!Entry.Decl.External)
      Modules.emplace_back(U, Entry);

  for (ModuleEmitter &Each : Modules)
    Each.introduceMembers();
  for (ModuleEmitter &Each : Modules)
    Each.emitMembers();
  for (ModuleEmitter &Each : Modules) {
    Each.finish(R);
    Bodies += Each.Bodies;
    ProfiledBodies += Each.ProfiledBodies;
  }
  if (!Modules.empty())
    within(Main->Decl, "", 0, [&] { R.finish(); });
  finishProfiling(U);
  if (!AllowThreadLocal && !hasThreadLocalStorage(T.Triple) &&
      any_of(M->globals(), [](auto &V) { return V.isThreadLocal(); }))
    U.refuse("the target has no thread-local storage, unless the emutls pass "
             "emulates it");

  if (!U.Refusal.empty())
    return make_error<UnsupportedError>(std::move(U.Refusal));
  return M;
}

void Emission::checkProfileWasUsed() const {
  if (P.Options.Profile && Bodies && !ProfiledBodies)
    fail(P.Options.From,
         "the profile '{0}' is stale: it has none of this program's functions",
         P.Options.Profile->File);
}

static Expected<Style> styleFor(const Target &T, const EmitOptions &Options) {
  Style S =
      Options.Registry ? *Options.Registry : chooseStyle(T, Options.Choice);
  if (StringRef Reason = whyUnsupported(S, T); !Reason.empty())
    return make_error<UnsupportedError>(Reason.str());
  return S;
}

Expected<std::unique_ptr<Module>> emitProgram(const Program &P, const Target &T,
                                              LLVMContext &Context,
                                              const EmitOptions &Options) {
  Expected<Style> S = styleFor(T, Options);
  if (!S)
    return S.takeError();
  return catchFault<Expected<std::unique_ptr<Module>>>([&] {
    Emission Run(P, T, Context, *S, Options.AllowThreadLocal);
    Expected<std::unique_ptr<Module>> M = Run.emit(0, P.Modules.size());
    if (M)
      Run.checkProfileWasUsed();
    return M;
  });
}

Error emitEachModule(const Program &P, const Target &T, LLVMContext &Context,
                     const EmitOptions &Options, ModuleSink Take) {
  Expected<Style> S = styleFor(T, Options);
  if (!S)
    return S.takeError();
  return catchFault<Error>([&]() -> Error {
    Emission Run(P, T, Context, *S, Options.AllowThreadLocal);
    for (auto [Position, Decl] : enumerate(P.Modules)) {
      if (Decl.External)
        continue;
      Expected<std::unique_ptr<Module>> M = Run.emit(Position, Position + 1);
      if (!M)
        return M.takeError();
      if (Error Stop = Take(Decl, std::move(*M)))
        return Stop;
    }
    Run.checkProfileWasUsed();
    return Error::success();
  });
}

/// \p P with an empty body in the place of each callback.
static Program withoutCallbacks(Program P) {
  for (ModuleDecl &M : P.Modules)
    for (FunctionDecl &F : M.Functions)
      if (F.Callback)
        F.Callback = [](BodyContext &Body) {
          Body.builder().CreateUnreachable();
          return Error::success();
        };
  return P;
}

Error checkProgram(const Program &P) {
  // The emitter holds the rules, and keeps looking for faults in what a target
  // cannot have. So a trial on any one target finds them all.
  Target T = cantFail(findTarget("x86_64-unknown-linux-gnu"));
  LLVMContext Context;
  Context.setDiscardValueNames(true);
  bool HasCallbacks = any_of(P.Modules, [](const ModuleDecl &M) {
    return any_of(M.Functions, [](auto &F) { return bool(F.Callback); });
  });
  Error Found = HasCallbacks
                    ? emitProgram(withoutCallbacks(P), T, Context).takeError()
                    : emitProgram(P, T, Context).takeError();
  return handleErrors(std::move(Found), [](const UnsupportedError &) {});
}

} // namespace irgate::core
