#pragma once

#include "core/base/attempt.h"
#include "core/io/file/progress.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QThread>

#include <functional>
#include <future>

namespace tilestride::ui {

/// A thread with one piece of work. Destroying the worker cancels the work and does not wait for
/// it, so the work must own all that it uses: capture by value. A copy of a project is cheap.
class Worker : public QObject {
    Q_OBJECT

public:
    /// `keeper`, usually the window, waits for abandoned work when it is itself destroyed.
    Worker(QObject* keeper, std::function<void(const Progress&)> work);
    ~Worker() override;

    const Progress& progress() const { return m_progress; }
    /// Whether the work has ended by then.
    bool wait(QDeadlineTimer deadline);

signals:
    /// Comes through the event loop.
    void finished();

protected:
    /// Fails if the system had no thread to give. The worker has then finished at once.
    const Result<>& started() const { return m_started; }

private:
    Progress m_progress = Progress::watched();
    QPointer<QThread> m_thread;
    Result<> m_started;
};

/// A worker with a result.
template <class T>
class Task : public Worker {
public:
    using Work = std::function<T(const Progress&)>;

    Task(QObject* keeper, Work work) : Task(keeper, std::make_shared<Packaged>(std::move(work))) {}

    /// Only once. It waits for the work. What that threw, such as for lack of memory, is the error.
    Result<T> takeOutcome() {
        return started().and_then([this] { return attempt([this] { return m_result.get(); }); });
    }

private:
    using Packaged = std::packaged_task<T(const Progress&)>;

    Task(QObject* keeper, const std::shared_ptr<Packaged>& work)
        : Task(keeper, work, work->get_future()) {}
    Task(QObject* keeper, const std::shared_ptr<Packaged>& work, std::future<T> result)
        : Worker(keeper, [work](const Progress& progress) { (*work)(progress); }),
          m_result(std::move(result)) {}

    std::future<T> m_result;
};

} // namespace tilestride::ui
