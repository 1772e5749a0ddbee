// Replaces operator new and delete in the whole program; the array forms call
// these. While nothing is counted they cost one test of a pointer.
#include "irgate/harness/bench/Allocations.h"

#include <llvm/Support/SaveAndRestore.h>

#include <cstdlib>
#include <malloc.h>
#include <new>

using irgate::bench::Allocations;

namespace {
struct Tally : Allocations {
  int64_t Bytes = 0;
};
} // namespace

[[gnu::tls_model("initial-exec")]] static thread_local Tally *Counting;

Allocations irgate::bench::countAllocations(llvm::function_ref<void()> Work) {
  Tally Counted;
  llvm::SaveAndRestore<Tally *> During(Counting, &Counted);
  Work();
  return Counted;
}

static void *allocate(size_t Size, size_t Alignment) {
  void *Memory;
  while (!(Memory = Alignment <= alignof(std::max_align_t)
                        ? std::malloc(Size)
                        : memalign(Alignment, Size))) {
    if (!std::get_new_handler())
      throw std::bad_alloc();
    std::get_new_handler()();
  }
  if (Counting) [[unlikely]] {
    ++Counting->Count;
    Counting->Bytes += malloc_usable_size(Memory);
    Counting->PeakBytes = std::max(Counting->PeakBytes, Counting->Bytes);
  }
  return Memory;
}

static void release(void *Memory) {
  if (Counting) [[unlikely]]
    Counting->Bytes -= malloc_usable_size(Memory);
  std::free(Memory);
}

void *operator new(size_t Size) { return allocate(Size, 1); }
void *operator new(size_t Size, std::align_val_t Alignment) {
  return allocate(Size, size_t(Alignment));
}

// The standard library's nothrow forms call those above, but a sanitizer's do
// not, and their memory would reach the operator delete below.
void *operator new(size_t Size, std::align_val_t Alignment,
                   const std::nothrow_t &) noexcept {
  try {
    return allocate(Size, size_t(Alignment));
  } catch (const std::bad_alloc &) {
    return nullptr;
  }
}
void *operator new(size_t Size, const std::nothrow_t &Tag) noexcept {
  return operator new(Size, std::align_val_t(1), Tag);
}

void operator delete(void *Memory) noexcept { release(Memory); }
void operator delete(void *Memory, size_t) noexcept { release(Memory); }
void operator delete(void *Memory, std::align_val_t) noexcept {
  release(Memory);
}
void operator delete(void *Memory, size_t, std::align_val_t) noexcept {
  release(Memory);
}
