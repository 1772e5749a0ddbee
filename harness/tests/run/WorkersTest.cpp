#include "irgate/harness/run/Workers.h"
#include "irgate/testing/Testing.h"

#include <csignal>
#include <unistd.h>

using namespace irgate;
using namespace irgate::run;
using namespace irgate::test;

/// What came of each job: its result, or its death's stage and message.
static Arguments runJobs(size_t Jobs, unsigned Workers,
                         llvm::function_ref<void(size_t, JobContext &)> Fault) {
  Arguments Ends(Jobs);
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  must(runInWorkers(Jobs, Workers,
                    {[&](size_t Job, JobContext &Context) {
                       Fault(Job, Context);
                       Context.send({"done", std::to_string(Job % 3)});
                     },
                     [&](llvm::StringRef Text) { return Saver.save(Text); },
                     [&](size_t Job, llvm::ArrayRef<llvm::StringRef> Result) {
                       Ends[Job] += llvm::join(Result, " ");
                     },
                     [&](size_t Job, const Death &How) {
                       Ends[Job] +=
                           llvm::formatv("{0} in {1}: {2}",
                                         How.TimedOut ? "timeout" : "death",
                                         How.Stage, How.Message);
                     }}));
  return Ends;
}

static void recurse(volatile char *Caller) {
  volatile char Frame[4096]{*Caller};
  if (!Frame[0])
    recurse(Frame);
  Frame[1] = 1;
}

TEST(Workers, EachWayOfDyingCostsOneJob) {
  auto Fault = [](size_t Job, JobContext &Context) {
    Context.enter(Job / 100, Job == 500 ? 0.1 : 100, 0);
    if (Job == 100)
      raise(SIGSEGV);
    if (Job == 200)
      llvm::report_fatal_error("cannot select");
    if (Job == 300)
      _exit(0);
    if (Job == 400)
      raise(SIGKILL);
    if (Job == 500)
      while (true)
        pause();
    if (volatile char Top = 0; Job == 600)
      recurse(&Top);
    if (Job == 700)
      Context.retire();
  };
  Arguments Wanted;
  for (size_t Job = 0; Job < 1000; ++Job)
    Wanted.push_back("done " + std::to_string(Job % 3));
  Wanted[100] = "death in 1: crashed with SIGSEGV";
  Wanted[200] = "death in 2: LLVM gave up: cannot select";
  Wanted[300] = "death in 3: exited with status 0";
  Wanted[400] = "death in 4: died of SIGKILL";
  Wanted[500] = "timeout in 5: ran past its time limit";
  Wanted[600] = "death in 6: crashed with SIGSEGV";
  for (unsigned Workers : {1, 2, 5})
    EXPECT_EQ(runJobs(1000, Workers, Fault), Wanted) << Workers << " workers";
}

TEST(Workers, EveryJobMayDie) {
  EXPECT_THAT(runJobs(50, 2, [](size_t, JobContext &) { abort(); }),
              testing::Each("death in 0: crashed with SIGABRT"));
}

TEST(Workers, AJobThatEatsMemoryIsEnded) {
  Arguments Ends = runJobs(2, 1, [](size_t Job, JobContext &Context) {
    Context.enter(1, 100, 64 << 20);
    std::string Hoard(Job ? 0 : 256 << 20, 'x');
    while (!Hoard.empty())
      pause();
  });
  EXPECT_THAT(Ends, testing::ElementsAre("death in 1: used more than 64 MiB",
                                         "done 1"));
}
