#include "ui/reach/quiet_worker.h"

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tilestride::ui {
namespace {

/// On Linux, Qt's low priority does nothing, and its idle one would starve on a busy machine.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    constexpr int niceness = 5;
    const int ofWindow = getpriority(PRIO_PROCESS, static_cast<id_t>(getpid()));
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), ofWindow + niceness);
#endif
}

} // namespace

QuietWorker::QuietWorker() {
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
}

QuietWorker::~QuietWorker() {
    cancel();
    m_pool.waitForDone();
}

void QuietWorker::start(Job job) {
    cancel();
    m_stop = {};
    m_pool.start([this, job = std::move(job), stop = m_stop.get_token()] {
        giveWayToTheWindow();
        auto deliver = [stop, finish = job(stop)] {
            if (!stop.stop_requested()) {
                finish();
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

void QuietWorker::cancel() {
    m_stop.request_stop();
    m_pool.clear();
}

} // namespace tilestride::ui
