#include "irgate/harness/support/Provenance.h"
#include "irgate/harness/support/Linux.h"
#include "irgate/harness/support/Process.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Threading.h>
#include <llvm/TargetParser/Host.h>

#include <ctime>

using namespace llvm;

namespace irgate {

StringRef toolVersion() { return IRGATE_VERSION; }

static std::string isoTime(std::time_t Time) {
  std::tm Parts{};
  char Text[32];
  return {Text,
          std::strftime(Text, sizeof Text, "%FT%TZ", gmtime_r(&Time, &Parts))};
}

static std::string askGit(const Path &Dir, const Arguments &Question) {
  std::optional<ProcessResult> Answer =
      expectedToOptional(runProcess(Question, {.Directory = Dir}));
  return Answer && Answer->ok() ? StringRef(Answer->Out).trim().str() : "";
}

static std::string processorName() {
  std::string Model = os::processorModel();
  return Model.empty() ? sys::getHostCPUName().str() : Model;
}

Provenance currentProvenance(const Path &ProjectDir) {
  Provenance P;
  P.Tool = toolVersion();
  P.LLVM = LLVM_VERSION_STRING;
  P.Time = isoTime(std::time(nullptr));
  P.Machine = {processorName(), sys::getProcessTriple(),
               hardware_concurrency().compute_thread_count()};
  std::string Head = askGit(ProjectDir, {"git", "log", "-1", "--format=%H %ct",
                                         "--no-show-signature"});
  auto [Commit, Seconds] = StringRef(Head).split(' ');
  P.Commit = sys::Process::GetEnv("IRGATE_COMMIT").value_or(Commit.str());
  if (std::time_t Time = 0; P.Commit == Commit && to_integer(Seconds, Time)) {
    P.CommitTime = isoTime(Time);
    P.Dirty = !askGit(ProjectDir, {"git", "--no-optional-locks", "status",
                                   "--porcelain", "--untracked-files=no"})
                   .empty();
  }
  return P;
}

json::Value jsonText(StringRef Text) {
  std::string Valid;
  for (size_t Bad = 0; !json::isUTF8(Text, &Bad);) {
    Valid += Text.take_front(Bad);
    Valid += "\\" + toHex(Text.substr(Bad, 1));
    Text = Text.drop_front(Bad + 1);
  }
  return Valid += Text;
}

void writeHeader(json::OStream &Out, StringRef Format, unsigned Version,
                 const Provenance &From) {
  Out.attribute("format", Format);
  Out.attribute("version", Version);
  Out.attribute("tool", From.Tool);
  Out.attribute("llvm", From.LLVM);
  Out.attribute("commit", jsonText(From.Commit));
  Out.attribute("commit_time", From.CommitTime);
  Out.attribute("dirty", From.Dirty);
  Out.attribute("time", From.Time);
  Out.attributeObject("machine", [&] {
    Out.attribute("cpu", jsonText(From.Machine.CPU));
    Out.attribute("system", From.Machine.System);
    Out.attribute("cores", From.Machine.Cores);
  });
}

Provenance readProvenance(const Node &Root) {
  const Node &Machine = Root["machine"];
  return {Root["tool"].string(),
          Root["llvm"].string(),
          Root["commit"].string(),
          Root.get<std::string>("commit_time"),
          Root.get("dirty", false),
          Root.get<std::string>("time"),
          {Machine["cpu"].string(), Machine["system"].string(),
           Machine["cores"].as<unsigned>()}};
}

} // namespace irgate
