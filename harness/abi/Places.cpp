#include "irgate/harness/abi/Places.h"
#include "irgate/harness/abi/Probes.h"
#include "irgate/harness/reading/Llvm.h"

#include <llvm/ADT/SmallVectorExtras.h>

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/FormatVariadic.h>

#include <mutex>

using namespace llvm;

namespace irgate::abi {

std::string Piece::place() const {
  std::string Text = Register;
  if (Stack)
    Text += formatv("{0}stack{1}{2}", Text.empty() ? "" : ":",
                    *Stack < 0 ? "" : "+", *Stack);
  return !IsIndirect ? Text : Text.empty() ? "memory" : "memory at " + Text;
}

namespace {

/// What the back ends have answered, by the back end and the signature.
class Answers {
public:
  /// Null if it has not been asked.
  const std::optional<Places> *find(StringRef Key) {
    std::lock_guard Held(Lock);
    auto Found = Known.find(Key);
    return Found == Known.end() ? nullptr : &Found->second;
  }
  void add(StringRef Key, std::optional<Places> Answer) {
    std::lock_guard Held(Lock);
    Known.try_emplace(Key, std::move(Answer));
  }

private:
  std::mutex Lock;
  StringMap<std::optional<Places>> Known;
} Answered;

struct Query {
  std::string Key;
  Probes Functions;
};

} // namespace

/// The machine IR of \p Functions; nothing if the back end fails on any.
static std::optional<std::string> lowered(const BackEnd &Of,
                                          const std::string &Functions) {
  std::string Text =
      formatv("target datalayout = \"{0}\"\ntarget triple = \"{1}\"\n{2}",
              Of.Layout, Of.Triple, Functions);
  for (auto [At, Flag] : enumerate(Of.Flags))
    Text += formatv("!llvm.module.flags = !{{!{0}}\n!{0} = {1}\n", At, Flag);
  auto Result = expectedToOptional(
      reading::askServer(Of.Library, {.Lowers = true}, Of.Triple, Text));
  if (!Result || Result->Result != reading::Answer::Outcome::Valid)
    return std::nullopt;
  return std::move(Result->Text);
}

/// One signature that the back end fails on must not take the others with it.
static void ask(const BackEnd &Of, ArrayRef<Query> Queries) {
  constexpr size_t MostAtOnce = 200;
  std::optional<std::string> Printed;
  if (Queries.size() <= MostAtOnce)
    Printed = lowered(
        Of, join(map_range(Queries,
                           [](const Query &Q) { return Q.Functions.text(); }),
                 ""));
  if (!Printed && Queries.size() > 1) {
    ask(Of, Queries.take_front(Queries.size() / 2));
    ask(Of, Queries.drop_front(Queries.size() / 2));
    return;
  }
  StringMap<StringRef> Lowered =
      machineFunctionsIn(Printed ? *Printed : StringRef());
  for (const Query &Q : Queries)
    Answered.add(Q.Key,
                 Lowered.empty() ? std::nullopt : Q.Functions.read(Lowered));
}

static std::string keyOf(const BackEnd &Of, const Signature &S) {
  return join_items('\n', Of.Library, Of.Triple, Of.Layout, join(Of.Flags, ""),
                    S.text(), S.Settings);
}

static std::vector<const Places *> lookUp(const BackEnd &Of,
                                          const DataLayout &Layout,
                                          ArrayRef<Signature> Signatures) {
  std::vector<Query> Queries;
  StringSet<> Asked;
  auto Keys = map_to_vector(Signatures,
                            [&](const Signature &S) { return keyOf(Of, S); });
  for (auto [S, Key] : zip_equal(Signatures, Keys)) {
    if (Answered.find(Key) || !Asked.insert(Key).second)
      continue;
    if (S.isKnown())
      if (Probes Functions(S, Of, Layout, "." + utostr(Queries.size()));
          !Functions.text().empty()) {
        Queries.push_back({Key, std::move(Functions)});
        continue;
      }
    Answered.add(Key, std::nullopt);
  }
  if (!Queries.empty())
    ask(Of, Queries);
  std::vector<const Places *> All;
  for (const std::string &Key : Keys) {
    const std::optional<Places> &Known = *Answered.find(Key);
    All.push_back(Known ? &*Known : nullptr);
  }
  return All;
}

std::vector<const Places *> placesOf(const BackEnd &Of,
                                     const DataLayout &Layout,
                                     ArrayRef<Signature> Signatures) {
  // A target that fails on the simplest signature is asked nothing more.
  LLVMContext Context;
  Signature Simplest{{Type::getVoidTy(Context)}, {{Type::getInt16Ty(Context)}}};
  if (Signatures.empty() || Of.Library.empty() || Of.Triple.empty() ||
      !lookUp(Of, Layout, Simplest)[0])
    return std::vector<const Places *>(Signatures.size());
  return lookUp(Of, Layout, Signatures);
}

} // namespace irgate::abi
