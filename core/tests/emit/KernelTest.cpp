#include "irgate/core/emit/Kernel.h"
#include "irgate/testing/Modules.h"

#include <llvm/IR/Instructions.h>
#include <llvm/TargetParser/Host.h>

using namespace llvm;
using namespace irgate;
using namespace irgate::core;
using namespace irgate::test;

namespace {

/// It has a helper, a table, a branch, and a pointer that passes through a
/// local, as a front end's would.
std::string kernelsFor(Device For) {
  return formatv(R"(
    @table = internal constant [2 x i32] [i32 3, i32 5]
    declare i32 @gpu_thread_index()
    define internal void @bump(ptr %at, i32 %by) {{
      %old = load i32, ptr %at
      %new = add i32 %old, %by
      store i32 %new, ptr %at
      ret void
    }
    define void @scale(ptr %data, i32 %count) {{
      %slot = alloca ptr, addrspace({0})
      store ptr %data, ptr addrspace({0}) %slot
      %i = call i32 @gpu_thread_index()
      %inside = icmp slt i32 %i, %count
      br i1 %inside, label %work, label %done
    work:
      %odd = and i32 %i, 1
      %entry = getelementptr i32, ptr @table, i32 %odd
      %by = load i32, ptr %entry
      %base = load ptr, ptr addrspace({0}) %slot
      %at = getelementptr i32, ptr %base, i32 %i
      call void @bump(ptr %at, i32 %by)
      br label %done
    done:
      ret void
    })",
                 deviceTarget(For).Layout.getAllocaAddrSpace());
}

constexpr StringRef HostText = R"(
  @weights = external global i8
  declare i32 @gpu_init_kernels(ptr, ptr, ptr, i32)
  declare void @launch(ptr)
  define i32 @render(ptr %context) {
    %first = alloca i32
    store i32 0, ptr %first
    %second = alloca i32
    call void @launch(ptr @weights)
    ret i32 0
  })";

struct Kernel : ModuleTest {
  std::unique_ptr<Module> kernels(Device For, StringRef Text = {}) {
    return parse(Text.empty() ? kernelsFor(For) : Text.str(),
                 deviceTarget(For).Name);
  }
  std::string compile(Device For, const char *CPU = "") {
    return must(compileKernels(*kernels(For), {.For = For, .CPU = CPU}, B));
  }
  Error embed(Module &Host) {
    return embedKernels(Host, *kernels(Options.For), Options, B);
  }

  Backend B;
  KernelOptions Options{.Entry = "render", .Buffers = {{"weights", "abc"}}};
};

TEST_F(Kernel, PtxHasAnEntryForTheNamedCpu) {
  EXPECT_THAT(compile(Device::Ptx), HasSubstr(".target sm_75"));
  std::string Text = compile(Device::Ptx, "sm_90");
  for (const char *Part :
       {".target sm_90", ".visible .entry scale(", "%ctaid.x", "st.global"})
    EXPECT_THAT(Text, HasSubstr(Part));
}

TEST_F(Kernel, PtxasTakesThePtx) {
  REQUIRE_CONDA_TOOL(Ptxas, "cuda-nvcc-tools", "ptxas");
  Box.mustRun({Ptxas, "-arch=sm_75", Box.write("k.ptx", compile(Device::Ptx)),
               "-o", "k.cubin"});
  EXPECT_THAT(Box.read("k.cubin"), HasSubstr(".text.scale"));
}

TEST_F(Kernel, LldLinksTheAmdCodeObject) {
  REQUIRE_TOOLS("ld.lld", "llvm-readelf");
  Box.mustRun({"ld.lld", "-shared", "--no-undefined",
               Box.write("k.o", compile(Device::AmdGpu)), "-o", "k.hsaco"});
  std::string Listing =
      Box.mustRun({"llvm-readelf", "--notes", "--dyn-syms", "k.hsaco"});
  for (const char *Part :
       {"scale.kd", "amdgcn-amd-amdhsa--gfx900", "global_buffer"})
    EXPECT_THAT(Listing, HasSubstr(Part));
}

TEST_F(Kernel, SpirvValidates) {
  REQUIRE_TOOLS("spirv-val", "spirv-dis");
  EXPECT_THAT(
      Box.run({"spirv-val", Box.write("k.spv", compile(Device::Spirv))}),
      ExitsWith(0));
  std::string Listing = Box.mustRun({"spirv-dis", "k.spv"});
  EXPECT_THAT(Listing,
              ::testing::ContainsRegex("OpEntryPoint Kernel .* \"scale\""));
  EXPECT_THAT(Listing, HasSubstr("GlobalInvocationId"));
}

TEST_F(Kernel, CodeIsTheSameEachTimeInOneProcess) {
  for (Device For : {Device::Ptx, Device::AmdGpu, Device::Spirv}) {
    std::set<std::string> Codes;
    for (int I = 0; I < 12; ++I)
      Codes.insert(compile(For));
    EXPECT_EQ(Codes.size(), 1U);
  }
}

TEST_F(Kernel, RefusesWhatADeviceCannotRun) {
  for (auto [Text, Why] :
       {std::pair("define internal void @f() { ret void }",
                  "there is no kernel"),
        {"define i32 @f() { ret i32 0 }", "the kernel 'f' must return void"},
        {"define void @a.b() { ret void }", "must be an identifier"},
        {"@x = thread_local global i8 0 define void @f() { ret void }",
         "'x' is thread-local"},
        {"declare void @g() define void @f() { call void @g() ret void }",
         "'g' is not defined"},
        {"define void @f(ptr %p) { store ptr %p, ptr %p ret void }",
         "'f' stores a pointer"}})
    EXPECT_THAT(errorOf(compileKernels(*kernels(Device::Spirv, Text),
                                       {.For = Device::Spirv}, B)),
                HasSubstr(Why));
  EXPECT_THAT(
      errorOf(compileKernels(*kernels(Device::Ptx), {.CPU = "sm_57"}, B)),
      HasSubstr("has no CPU 'sm_57'"));
}

TEST_F(Kernel, HostLoadsKernelsBeforeItsBodyOrTakesTheErrorPath) {
  REQUIRE_TOOLS("clang");
  Box.write("runtime.c", R"(
    #include <stdint.h>
    #include <stdio.h>
    #include <stdlib.h>
    struct buffer { uint64_t device; const char *data; size_t size; int32_t flags; };
    int render(const char *);
    static int answer;
    int gpu_init_kernels(const char *context, void **state, const void *blob, int size) {
      printf("init %s %s\n", context, *state ? "again" : "first");
      *state = &answer;
      FILE *out = fopen("blob", "wb");
      fwrite(blob, 1, size, out);
      fclose(out);
      return answer;
    }
    void gpu_error(const char *context, const char *message) {
      printf("error %s: %s\n", context, message);
    }
    void launch(struct buffer *b) {
      printf("launch %.*s %d\n", (int)b->size, b->data, (int)b->device++);
    }
    int main(void) {
      printf("%d\n", render("a"));
      printf("%d\n", render("b"));
      answer = -7;
      printf("%d\n", render("c"));
    })");
  Box.mustRun({"clang", "-c", "runtime.c"});
  for (Device For : {Device::Ptx, Device::AmdGpu, Device::Spirv}) {
    Options.For = For;
    auto Host = parse(HostText, sys::getProcessTriple());
    must(embed(*Host));
    EXPECT_TRUE(Host->getNamedGlobal(KernelBlobSymbol)->isConstant());
    Box.mustRun({"clang", "-w", Box.write("host.ll", textOf(*Host)),
                 "runtime.o", "-o", "main"});
    EXPECT_EQ(Box.mustRun({Box.path("main")}),
              "init a first\nlaunch abc 0\n0\ninit b again\nlaunch abc "
              "1\n0\ninit c again\n"
              "error c: gpu_init_kernels could not load the " +
                  DeviceNames[size_t(For)].str() + " kernels of render\n-7\n");
    EXPECT_EQ(Box.read("blob"),
              compile(For) + std::string(For == Device::Ptx, '\0'));
  }
}

TEST_F(Kernel, AllocasStayInTheEntryBlock) {
  auto Host = parse(HostText, "x86_64-pc-windows-msvc");
  must(embed(*Host));
  EXPECT_EQ(count_if(Host->getFunction("render")->getEntryBlock(),
                     IsaPred<AllocaInst>),
            2);
  EXPECT_FALSE(Host->getNamedGlobal("weights")->isConstant());
}

TEST_F(Kernel, LinksARuntimeThatTakesTheHostsTriple) {
  auto Host =
      parse("define void @render() { ret void }", "aarch64-unknown-linux-gnu");
  std::string Before = textOf(*Host);
  EXPECT_THAT(
      errorOf(embed(*Host)),
      HasSubstr("in.ll: the init function 'gpu_init_kernels' is missing"));
  EXPECT_EQ(textOf(*Host), Before);

  StringRef Runtime =
      "define i32 @gpu_init_kernels(ptr, ptr, ptr, i32) { ret i32 0 }";
  must(linkRuntime(*Host, parse(Runtime, "i686-pc-windows-msvc")));
  must(embed(*Host));
  EXPECT_THAT(textOf(*Host), HasSubstr("@gpu_init_kernels(ptr null, ptr "
                                       "@gpu_state, ptr @gpu_kernels, i32 "));
  EXPECT_EQ(Host->getTargetTriple().str(), "aarch64-unknown-linux-gnu");
  EXPECT_THAT(errorOf(linkRuntime(*Host, parse(Runtime))),
              HasSubstr("multiply defined"));
}

TEST_F(Kernel, RefusesAHostThatDoesNotFit) {
  auto Refusal = [&](auto Edit) {
    Options = {.Entry = "render"};
    Edit();
    return errorOf(embed(*parse(HostText)));
  };
  EXPECT_THAT(Refusal([&] { Options.Entry = "launch"; }),
              HasSubstr("entry function 'launch' is not defined"));
  EXPECT_THAT(Refusal([&] { Options.Init = "launch"; }),
              HasSubstr("must be i32 (ptr, ptr, ptr, i32)"));
  EXPECT_THAT(Refusal([&] { Options.OnError = "launch"; }),
              HasSubstr("must be void (ptr, ptr)"));
  EXPECT_THAT(Refusal([&] { Options.Buffers = {{"render", ""}}; }),
              HasSubstr("'render' is defined twice"));
}

} // namespace
