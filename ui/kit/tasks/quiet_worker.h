#pragma once

#include "ui/kit/tasks/worker.h"

#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <stop_token>

namespace tilestride::ui {

/// Does work that nobody waits for: one job at a time, each a `Task` of low priority.
class QuietWorker : public QObject {
public:
    /// To be done on this object's thread.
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
    /// Nothing more is heard of the job that was started, even if it has already ended.
    void cancel();
    /// For a job that is done in its turn whatever happens: nothing cancels it.
    void enqueue(Job job, Failed failed);
    /// Returns once every job has ended. Their replies still come through the event loop.
    void waitForJobs();

    /// For a job that has something to say before it ends.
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
    /// While there is a task, it is doing the first.
    std::deque<Entry> m_queue;
    std::unique_ptr<Task<Reply>> m_task;
};

} // namespace tilestride::ui
