#include "ui/play/playtest/play_bar.h"

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/play/playtest/play_host.h"
#include "ui/play/playtest/puzzle_helper.h"
#include "ui/play/playtest/run_words.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolBar>

namespace tilestride::ui {

PlayBar::PlayBar(PlayHost& host, const PuzzleHelper& helper, const ActionTable& actions)
    : m_host(host),
      m_slider(new QSlider(Qt::Horizontal)),
      m_time(new QLabel),
      m_platformerTools(
          makePanelBar({actions.find("play.overlay"), actions.find("play.saveReplay")})),
      m_puzzleTools(
          makePanelBar({actions.find("play.hint"), actions.find("play.solve"),
                        actions.find("play.stopSolving"), actions.find("play.saveReplay")})) {
    setObjectName("playBar");
    m_slider->setObjectName("playBar.rewind");
    m_slider->setAccessibleName(tr("Rewind"));
    m_slider->setToolTip(tr("Drag to rewind. The game plays on from there."));
    // The keys stay with the game.
    m_slider->setFocusPolicy(Qt::NoFocus);
    m_slider->setPageStep(static_cast<int>(ticksPerSecond));
    m_time->setObjectName("playBar.time");
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_time->setFixedSize(fontMetrics().size(0, describeTicks(9999 * ticksPerSecond)));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(2, 0, 2, 0);
    row->addWidget(makePanelBar({actions.find("play.pause"), actions.find("play.stepBack"),
                                 actions.find("play.step"), actions.find("play.slow")}));
    row->addWidget(m_slider, 1);
    row->addWidget(m_time);
    auto* solving = new QLabel;
    solving->setObjectName("playBar.solving");
    solving->setIndent(8);
    row->addWidget(solving);
    row->addWidget(m_platformerTools);
    row->addWidget(m_puzzleTools);
    m_puzzleTools->hide();
    connect(&helper, &PuzzleHelper::statusChanged, solving, &QLabel::setText);

    connect(m_slider, &QSlider::valueChanged, &host, &PlayHost::rewindTo);
    connect(m_slider, &QSlider::sliderPressed, this, [this] {
        m_resumes = !m_host.isHeld() && m_host.game()->topScreen() == ScreenKind::Play;
        m_host.setHeld(true);
    });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_host.setHeld(!m_resumes); });
    connect(&host, &PlayHost::changed, this, &PlayBar::followRun);
}

void PlayBar::followRun() {
    const Session* played = m_host.inPlayAsItWas();
    const bool onBoard = played && rulesOf(played->level()).hasBoard();
    const QSignalBlocker quiet(m_slider);
    m_platformerTools->setVisible(!onBoard);
    m_puzzleTools->setVisible(onBoard);
    m_slider->setEnabled(played != nullptr);
    m_slider->setRange(played ? static_cast<int>(played->firstPosition()) : 0,
                       played ? static_cast<int>(played->lastPosition()) : 0);
    m_slider->setValue(played ? static_cast<int>(played->position()) : 0);
    const QString steps = QString("%1/%2").arg(m_slider->value()).arg(m_slider->maximum());
    m_time->setText(!played ? QString() : onBoard ? steps : describeTicks(played->position()));
}

} // namespace tilestride::ui
