#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace tilestride::ui {

class ActionTable;
class PlayHost;
class PuzzleHelper;

/// The strip under the game: its time controls, and a slider through the run.
class PlayBar : public QWidget {
    Q_OBJECT

public:
    PlayBar(PlayHost& host, const PuzzleHelper& helper, const ActionTable& actions);

private:
    void followRun();

    PlayHost& m_host;
    QSlider* m_slider;
    QLabel* m_time;
    QWidget* m_platformerTools;
    QWidget* m_puzzleTools;
    /// Whether the game resumes when the slider is released.
    bool m_resumes = false;
};

} // namespace tilestride::ui
