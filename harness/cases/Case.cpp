#include "irgate/harness/cases/Case.h"
#include "irgate/core/backend/Pipeline.h"
#include "irgate/harness/cases/ProgramReader.h"

#include <llvm/Support/FormatVariadic.h>

using namespace llvm;
using namespace irgate::core;

namespace irgate::cases {

static constexpr uint64_t MostCaseBytes = 64 << 20;
static constexpr int64_t NewestVersion = 1;

static Program readWithoutRecords(ProgramReader &Reader, const Node &Modules) {
  Program P{Reader.modules(Modules), {.ModuleInfo = false}};
  Reader.check(P, Modules);
  return P;
}

static Kernels readKernels(ProgramReader &Reader, const Node &N) {
  N.allowKeys({"device", "cpu", "entry", "init", "on_error", "buffers",
               "modules", "runtime"});
  Kernels K;
  KernelOptions &O = K.Options;
  O.For = Device(N["device"].oneOf("device", DeviceNames));
  O.CPU = N.get("cpu", O.CPU);
  O.Entry = N["entry"].string();
  O.Init = N.get("init", O.Init);
  O.OnError = N.get("on_error", O.OnError);
  if (const Node *Buffers = N.find("buffers"))
    for (const Node &Buffer : Buffers->members())
      O.Buffers.push_back({Buffer.key(), Buffer.string()});
  K.Device = readWithoutRecords(Reader, N["modules"]);
  if (const Node *Runtime = N.find("runtime"))
    K.Runtime = readWithoutRecords(Reader, *Runtime);
  return K;
}

static Case readCase(const Node &Root, const Path &Folder) {
  if (const Node *Version = Root.find("version");
      Version && Version->integer(1) > NewestVersion)
    Version->fail(formatv("version {0} of the case format is newer than this "
                          "irgate reads (up to {1}); upgrade irgate",
                          Version->integer(), NewestVersion));
  Root.allowKeys({"$schema", "version", "description", "modules", "options",
                  "pipeline", "facts", "kernels"});
  ProgramReader Reader;
  Case C;
  C.Description = Root.get<std::string>("description");
  C.Program.Modules = Reader.modules(Root["modules"]);
  if (const Node *Options = Root.find("options"))
    C.Program.Options = Reader.options(*Options, Folder);
  Reader.check(C.Program, Root["modules"]);

  C.Pipeline = Root.get<std::string>("pipeline");
  if (!C.Pipeline.empty())
    if (Error Wrong = checkPipeline(C.Pipeline))
      Root["pipeline"].fail(toString(std::move(Wrong)));
  C.Facts = Root.get<bool>("facts");
  if (const Node *Gpu = Root.find("kernels"))
    C.Gpu = readKernels(Reader, *Gpu);
  return C;
}

Expected<Case> parseCase(StringRef Text, StringRef File) {
  return readNode<Case>(parseJson(Text, File), [&](const Node &Root) {
    return readCase(Root, Path(File.str()).parent_path());
  });
}

Expected<Case> loadCase(const Path &File) {
  Expected<std::string> Text = readDocumentText(File, MostCaseBytes);
  if (!Text)
    return Text.takeError();
  return parseCase(*Text, File.native());
}

} // namespace irgate::cases
