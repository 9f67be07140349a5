#include "tests/bench/support/peak_heap.h"

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tilestride::test {
namespace {

std::atomic<bool> isCountingHeap = false;
std::atomic<std::int64_t> heapBytes = 0;
std::atomic<std::int64_t> mostHeapBytes = 0;

} // namespace

double peakHeapOf(const std::function<void()>& work) {
    heapBytes = 0;
    mostHeapBytes = 0;
    isCountingHeap = true;
    work();
    isCountingHeap = false;
    return static_cast<double>(mostHeapBytes) / (1 << 20);
}

} // namespace tilestride::test

#ifdef __GLIBC__
namespace {

void countHeapBlock(void* block, int sign) {
    using namespace tilestride::test;
    if (isCountingHeap.load(std::memory_order_relaxed)) {
        const std::int64_t now = heapBytes +=
            sign * static_cast<std::int64_t>(malloc_usable_size(block));
        std::int64_t most = mostHeapBytes;
        while (most < now && !mostHeapBytes.compare_exchange_weak(most, now)) {
        }
    }
}

} // namespace

// Inlined, these would look to g++ like `new` paired with `free`.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    void* block = std::malloc(bytes == 0 ? 1 : bytes);
    if (!block) {
        throw std::bad_alloc();
    }
    countHeapBlock(block, 1);
    return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    countHeapBlock(block, -1);
    std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, std::size_t /*bytes*/) noexcept {
    operator delete(block);
}
#endif
