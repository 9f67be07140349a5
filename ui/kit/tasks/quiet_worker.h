#pragma once

#include "ui/kit/tasks/worker.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <stop_token>

namespace tilestride::ui {

/// Runs background jobs one at a time, each as a low-priority `Task`.
class QuietWorker : public QObject {
public:
    /// Runs on this object's thread.
    using Reply = std::function<void()>;
    /// Runs on another thread.
    using Job = std::function<Reply(const std::stop_token&)>;
    /// Takes the place of the reply of a job that throws.
    using Failed = std::function<void(const Error&)>;

    using QObject::QObject;
    /// Cancels, and then waits.
    ~QuietWorker() override;

    /// Cancels the job that was started before it.
    void start(Job job, Failed failed);
    /// Cancels the job from `start`. Its reply is dropped, even if it has already finished.
    void cancel();
    /// Queues a job that cannot be cancelled.
    void enqueue(Job job, Failed failed);
    /// Returns once every job has ended. Their replies still come through the event loop.
    void waitForJobs();

    /// Lets a running job send an interim reply. It is dropped if `stop` is requested.
    void post(const std::stop_token& stop, Reply reply);

private:
    struct Entry {
        Job job;
        Failed failed;
        std::stop_token stop;
    };

    void beginNext();
    void endCurrent();

    std::stop_source m_stop;
    /// The front entry is the running job, if there is one.
    std::deque<Entry> m_queue;
    std::unique_ptr<Task<Reply>> m_task;
};

} // namespace tilestride::ui
