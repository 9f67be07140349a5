#include "ui/tasks/worker.h"

#include <tuple>

namespace tilestride::ui {

Worker::Worker(QObject* keeper, std::function<void(const Progress&)> work)
    : m_thread(QThread::create(std::move(work), m_progress)) {
    // Readers recurse, and on some systems a thread's stack is far smaller than the main one.
    constexpr uint stackBytes = 8U << 20U;
    m_thread->setStackSize(stackBytes);
    m_thread->setParent(keeper);
    connect(m_thread, &QThread::finished, this, &Worker::finished);
    connect(m_thread, &QThread::finished, m_thread, &QObject::deleteLater);
    m_thread->start();
}

Worker::~Worker() {
    std::ignore = m_progress.cancel();
}

bool Worker::wait(QDeadlineTimer deadline) {
    return !m_thread || m_thread->wait(deadline);
}

} // namespace tilestride::ui
