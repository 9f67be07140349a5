#pragma once

#include "core/solve/sokoban/solver.h"
#include "ui/context/editor_context.h"

#include <QWidget>

#include <thread>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tilestride {
class BoardWatch;
}

namespace tilestride::ui {

/// Solves the current board on a worker thread, and keeps the solution as a replay. Any change
/// of the board cancels it.
class SolveBar : public QWidget {
    Q_OBJECT

public:
    SolveBar(EditorContext& context, std::shared_ptr<const BoardWatch> watch);

private:
    bool isSolving() const { return m_worker.joinable(); }
    void start();
    /// Waits for the worker to end, and drops whatever it has yet to say.
    void stop(const QString& status);
    void finish(const SolveResult& result);
    void showStatus(const QString& status);
    /// From the worker: has `call` run in the window's thread, unless that run is over by then.
    void post(int run, std::function<void()> call);

    EditorContext& m_context;
    std::shared_ptr<const BoardWatch> m_watch;
    QPushButton* m_button;
    QLabel* m_status;
    QProgressBar* m_busy;
    int m_run = 0;
    /// Last, so that it has ended before the rest goes.
    std::jthread m_worker;
};

} // namespace tilestride::ui
