// LLVM's thread pool cannot give its threads a stack of our size, nor the
// second stack on which the guard reports an overflow.
#include "irgate/harness/support/InOrder.h"
#include "irgate/harness/support/Guard.h"

#include <condition_variable>
#include <deque>
#include <mutex>

using namespace llvm;

namespace irgate {

void runInOrder(size_t Jobs, unsigned Threads, size_t Lead,
                function_ref<void(size_t)> Work,
                function_ref<void(size_t)> Take) {
  std::mutex Lock;
  std::condition_variable Finished, Taken;
  std::vector<bool> IsDone(Jobs);
  size_t NextToStart = 0, NextToTake = 0;

  auto WorkUntilNoneIsLeft = [&] {
    std::unique_lock Held(Lock);
    while (NextToStart < Jobs) {
      size_t Job = NextToStart++;
      Taken.wait(Held, [&] { return Job <= NextToTake + Lead; });
      Held.unlock();
      Work(Job);
      Held.lock();
      IsDone[Job] = true;
      Finished.notify_one();
    }
  };
  std::deque<DeepThread> Pool;
  while (Pool.size() < std::min<size_t>(std::max(Threads, 1U), Jobs))
    Pool.emplace_back(WorkUntilNoneIsLeft);

  for (size_t Job = 0; Job < Jobs; ++Job) {
    {
      std::unique_lock Held(Lock);
      NextToTake = Job;
      Taken.notify_all();
      Finished.wait(Held, [&]() -> bool { return IsDone[Job]; });
    }
    Take(Job);
  }
}

} // namespace irgate
