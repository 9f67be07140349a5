#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace tilestride {

/// Calls `work(index)` for each index below `count`, on this thread and on one for each other core,
/// and waits for them. A thread takes tens of microseconds to start, so give it more to do than
/// that. After an exception no more work is begun, and that of the lowest index is handed on.
inline void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex faultMutex;
    std::exception_ptr fault;
    std::size_t faultIndex = count;
    const auto takeWork = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(faultMutex);
                if (index < faultIndex) {
                    faultIndex = index;
                    fault = std::current_exception();
                }
            }
        }
    };

    const std::size_t threads =
        count < 2 ? 1 : std::min<std::size_t>(count, std::thread::hardware_concurrency());
    std::vector<std::jthread> helpers;
    try {
        while (helpers.size() + 1 < threads) {
            helpers.emplace_back(takeWork);
        }
    } catch (const std::system_error&) {
        // The system has no more threads to give, so those that started do it all.
        takeWork();
    }
    takeWork();
    helpers.clear();
    if (fault) {
        std::rethrow_exception(fault);
    }
}

} // namespace tilestride
