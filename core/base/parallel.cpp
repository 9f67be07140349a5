#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#ifdef _WIN32
#define NOMINMAX
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace tilestride {
namespace {

/// The indices of one `parallelFor`, which any thread may take from.
class WorkPile {
public:
    WorkPile(std::size_t count, const std::function<void(std::size_t)>& work)
        : m_count(count), m_work(work), m_faultIndex(count) {}

    void workOff() {
        for (std::size_t index = m_next++; index < m_count; index = m_next++) {
            try {
                m_work(index);
            } catch (...) {
                m_next = m_count;
                const std::scoped_lock lock(m_faultMutex);
                if (index < m_faultIndex) {
                    m_faultIndex = index;
                    m_fault = std::current_exception();
                }
            }
        }
    }

    void handOnFault() const {
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
    }

private:
    std::size_t m_count;
    const std::function<void(std::size_t)>& m_work;
    std::atomic<std::size_t> m_next = 0;
    std::mutex m_faultMutex;
    std::exception_ptr m_fault;
    std::size_t m_faultIndex;
};

// The system's own threads, because a `std::thread` cannot be given a size for its stack.
#ifdef _WIN32
using HelperThread = HANDLE;

bool startHelper(HelperThread& thread, WorkPile& pile) {
    const auto run = [](void* given) {
        static_cast<WorkPile*>(given)->workOff();
        return 0U;
    };
    thread =
        reinterpret_cast<HANDLE>(_beginthreadex(nullptr, unsigned{threadStackBytes}, run, &pile,
                                                STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr));
    return thread != nullptr;
}

void joinHelper(HelperThread thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}
#else
using HelperThread = pthread_t;

bool startHelper(HelperThread& thread, WorkPile& pile) {
    const auto run = [](void* given) -> void* {
        static_cast<WorkPile*>(given)->workOff();
        return nullptr;
    };
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    const bool started = pthread_attr_setstacksize(&attributes, threadStackBytes) == 0 &&
                         pthread_create(&thread, &attributes, run, &pile) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void joinHelper(HelperThread thread) {
    pthread_join(thread, nullptr);
}
#endif

} // namespace

std::size_t coreCount() {
    return std::max(std::thread::hardware_concurrency(), 1U);
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    WorkPile pile(count, work);
    std::vector<HelperThread> helpers(count < 2 ? 0 : std::min(count, coreCount()) - 1);
    // If the system has no more threads to give, those that started do it all.
    std::size_t started = 0;
    while (started < helpers.size() && startHelper(helpers[started], pile)) {
        ++started;
    }
    helpers.resize(started);
    pile.workOff();
    std::ranges::for_each(helpers, joinHelper);
    pile.handOnFault();
}

} // namespace tilestride
