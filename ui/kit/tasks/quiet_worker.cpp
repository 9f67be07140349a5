#include "ui/kit/tasks/quiet_worker.h"

#include <QThread>

#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tilestride::ui {
namespace {

/// Lowers the priority of the calling thread, and of those it starts, so that background work does
/// not delay the brush.
void lowerThreadPriority() {
#ifdef Q_OS_LINUX
    // Here Qt's low priority does nothing, and its idle one would starve on a busy machine.
    constexpr int niceness = 5;
    const int ofWindow = getpriority(PRIO_PROCESS, static_cast<id_t>(getpid()));
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), ofWindow + niceness);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

} // namespace

QuietWorker::~QuietWorker() {
    cancel();
    waitForJobs();
}

void QuietWorker::start(Job job, Failed failed) {
    cancel();
    m_stop = {};
    m_queue.push_back({std::move(job), std::move(failed), m_stop.get_token()});
    beginNext();
}

void QuietWorker::cancel() {
    m_stop.request_stop();
}

void QuietWorker::enqueue(Job job, Failed failed) {
    m_queue.push_back({std::move(job), std::move(failed), {}});
    beginNext();
}

void QuietWorker::waitForJobs() {
    while (m_task) {
        endCurrent();
    }
}

void QuietWorker::post(const std::stop_token& stop, Reply reply) {
    QMetaObject::invokeMethod(
        this,
        [stop, held = std::move(reply)] {
            if (held && !stop.stop_requested()) {
                held();
            }
        },
        Qt::QueuedConnection);
}

void QuietWorker::beginNext() {
    if (m_task) {
        return;
    }
    std::erase_if(m_queue, [](const Entry& entry) { return entry.stop.stop_requested(); });
    if (!m_queue.empty()) {
        Entry& next = m_queue.front();
        m_task = std::make_unique<Task<Reply>>(
            this, [job = std::move(next.job), stop = next.stop](const Progress&) {
                lowerThreadPriority();
                return job(stop);
            });
        connect(m_task.get(), &Worker::finished, this, &QuietWorker::endCurrent);
    }
}

void QuietWorker::endCurrent() {
    const Result<Reply> reply = std::exchange(m_task, nullptr)->takeOutcome();
    const Entry& ended = m_queue.front();
    post(
        ended.stop,
        reply ? *reply : [failed = ended.failed, error = reply.error()] { failed(error); });
    m_queue.pop_front();
    beginNext();
}

} // namespace tilestride::ui
