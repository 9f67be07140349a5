#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace tilestride::ui {

/// Does one job at a time on a thread of low priority. Only its destructor waits for that thread.
class QuietWorker : public QObject {
public:
    /// Runs on the worker's thread, and gives what is then to be done on this object's.
    using Job = std::function<std::function<void()>(const std::stop_token&)>;

    QuietWorker();
    ~QuietWorker() override;

    /// Cancels the job before it.
    void start(Job job);
    /// Nothing more is heard of the job, even if it has already ended.
    void cancel();

private:
    std::stop_source m_stop;
    QThreadPool m_pool;
};

} // namespace tilestride::ui
