#include "ui/kit/tasks/worker.h"

#include "core/base/parallel.h"

#include <tuple>

namespace tilestride::ui {

Worker::Worker(QObject* keeper, std::function<void(const Progress&)> work)
    : m_thread(QThread::create(std::move(work), m_progress)) {
    m_thread->setStackSize(uint{threadStackBytes});
    m_thread->setParent(keeper);
    connect(m_thread, &QThread::finished, this, &Worker::finished);
    connect(m_thread, &QThread::finished, m_thread, &QObject::deleteLater);
    m_thread->start();
    if (!m_thread->isRunning() && !m_thread->isFinished()) {
        m_started = failure({.cause = "there is not enough memory to start another thread"});
        m_thread->deleteLater();
        QMetaObject::invokeMethod(this, &Worker::finished, Qt::QueuedConnection);
    }
}

Worker::~Worker() {
    std::ignore = m_progress.cancel();
}

bool Worker::wait(QDeadlineTimer deadline) {
    return !m_thread || m_thread->wait(deadline);
}

} // namespace tilestride::ui
