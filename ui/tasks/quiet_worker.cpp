#include "ui/tasks/quiet_worker.h"

#include "ui/tasks/thread_priority.h"

namespace tilestride::ui {

QuietWorker::QuietWorker() {
    m_pool.setMaxThreadCount(1);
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
