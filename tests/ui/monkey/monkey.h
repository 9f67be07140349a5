#pragma once

#include "tests/ui/monkey/invariants.h"
#include "tests/ui/monkey/moves.h"

#include <QEventLoop>

namespace tilestride::test {

/// One sitting: opens an editor, works it at random, and closes it. The seed also picks the
/// project.
class Monkey : public QObject {
public:
    static constexpr int eventsInSitting = 1000;

    explicit Monkey(std::uint64_t seed);

    /// Stops early once the running test has failed.
    void run();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void openProject();
    void scheduleStep();
    void step();
    bool isReadyForInput();
    void makeMove();
    void paint();

    std::uint64_t m_seed;
    Trail m_trail;
    Playpen m_playpen;
    ui::MainWindow m_window;
    Invariants m_invariants;
    Moves m_moves;
    QEventLoop m_loop;
    int m_events = 0;
    /// Moves that have not returned, each waiting for a dialog or a menu that it opened.
    int m_depth = 0;
    bool m_mayPaint = false;
};

} // namespace tilestride::test
