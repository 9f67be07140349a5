#pragma once

#include "ui/play/reach/verdict_words.h"

#include <QWidget>

class QLabel;

namespace tilestride::ui {

class ActionTable;
class LevelChecker;

/// The strip over a platformer level that says whether it can be beaten, and offers the run.
class VerdictBadge : public QWidget {
    Q_OBJECT

public:
    /// The table has to hold the `reach.` actions already.
    VerdictBadge(const LevelChecker& checker, const ActionTable& actions);

    /// Updates from the checker. Hides the badge if checking is off or there are no findings.
    void follow();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showWords();

    const LevelChecker& m_checker;
    VerdictWords m_words;
    QLabel* m_sign;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace tilestride::ui
