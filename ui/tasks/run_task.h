#pragma once

#include "ui/tasks/worker.h"

#include <QWidget>

#include <optional>

namespace tilestride::ui {

/// Work that ends within a quarter of a second is as a plain call: no event is handled meanwhile.
/// After that a `TaskDialog` shows, and the window repaints but takes no input. False if cancelled.
bool waitForWorker(QWidget* parent, const QString& title, Worker& worker);

/// The result of `work(progress)`, run on a `Worker`; nothing if the user cancels. That returns at
/// once, so `work` must capture by value, and ask `Progress::commit` before it changes a file.
template <class Work, class T = std::invoke_result_t<Work, const Progress&>>
std::optional<T> runTask(QWidget* parent, const QString& title, Work work) {
    Task<T> task(parent->window(), std::move(work));
    if (!waitForWorker(parent, title, task)) {
        return std::nullopt;
    }
    return task.takeResult();
}

/// Whether `window` waits for a task. What a timer would do to the project has to wait too.
bool isRunningTask(const QObject* window);

} // namespace tilestride::ui
