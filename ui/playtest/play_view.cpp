#include "ui/playtest/play_view.h"

#include "ui/context/conversions.h"
#include "ui/playtest/play_hud.h"
#include "ui/render/scene_painter.h"
#include "ui/theme/editor_colors.h"

#include <QKeyEvent>
#include <QPainter>

namespace tilestride::ui {
namespace {

/// Well under a tick, so that each is shown soon after it comes due.
constexpr int pollMilliseconds = 4;
/// After a longer stall the game goes on from where it was, rather than leaping ahead.
constexpr Time longestCatchUp = std::chrono::milliseconds(250);

std::optional<Action> actionOfKey(int key) {
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return Action::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
        return Action::Right;
    case Qt::Key_Space:
    case Qt::Key_Up:
    case Qt::Key_W:
        return Action::Jump;
    case Qt::Key_Down:
    case Qt::Key_S:
        return Action::Down;
    default:
        return std::nullopt;
    }
}

/// The game takes every plain key, so that a slipped finger picks no tool and deletes nothing.
bool belongsToGame(const QKeyEvent& event) {
    const bool isFunctionKey = event.key() >= Qt::Key_F1 && event.key() <= Qt::Key_F35;
    const bool isCommand =
        event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return !isFunctionKey && !isCommand;
}

} // namespace

PlayView::PlayView(ImageCache& images) : m_images(images) {
    setObjectName("playView");
    setAccessibleName(tr("Play-test"));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void PlayView::play(PlaySession session) {
    m_session = std::move(session);
    m_keys = {};
    updateTimer();
    update();
}

void PlayView::stop() {
    m_session.reset();
    updateTimer();
}

QPointF PlayView::toWidget(Vec2 pixel) const {
    return levelToWidget(shot()).map(toQt(pixel));
}

void PlayView::setClockRunning(bool running) {
    m_clockRunning = running;
    updateTimer();
}

void PlayView::advance(Time elapsed) {
    for (auto due = m_ticks.advance(elapsed); m_session && due > 0; --due) {
        m_session->tick(m_keys.takeTick());
        update();
    }
}

bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        belongsToGame(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlayView::keyPressEvent(QKeyEvent* event) {
    if (!m_session || !belongsToGame(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->isAutoRepeat()) {
        return;
    }
    if (const auto action = actionOfKey(event->key())) {
        m_keys.press(event->key(), *action);
    } else if (event->key() == Qt::Key_R) {
        m_session->restart();
        update();
    } else if (event->key() == Qt::Key_Escape) {
        emit leaveRequested();
    }
}

void PlayView::keyReleaseEvent(QKeyEvent* event) {
    if (m_session && !event->isAutoRepeat()) {
        m_keys.release(event->key());
    }
}

void PlayView::focusOutEvent(QFocusEvent* event) {
    if (m_session) {
        m_keys.releaseAll();
    }
    QWidget::focusOutEvent(event);
}

void PlayView::timerEvent(QTimerEvent* /*event*/) {
    const auto now = std::chrono::floor<Time>(std::chrono::nanoseconds(m_clock.nsecsElapsed()));
    advance(std::min(now - std::exchange(m_clockRead, now), longestCatchUp));
}

void PlayView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const EditorColors colors = editorColors(palette());
    painter.fillRect(rect(), colors.canvas);
    if (!m_session) {
        return;
    }
    const Shot shown = shot();
    const DrawList list = m_session->draw(shown);
    painter.save();
    painter.setTransform(levelToWidget(shown));
    painter.setClipRect(toQt(shown.area));
    painter.fillRect(toQt(shown.area), colors.levelBackground);
    painter.fillRect(toQt(shown.area), toQt(list.background.value_or(Color::transparent())));
    paintScene(painter, list, m_images,
               {.area = shown.area, .camera = shown.area.origin(), .designerMarks = false});
    painter.restore();
    paintPlayHud(painter, *this, *m_session);
}

void PlayView::updateTimer() {
    if (m_session && m_clockRunning) {
        m_clock.start();
        m_clockRead = {};
        m_timer.start(pollMilliseconds, Qt::PreciseTimer, this);
    } else {
        m_timer.stop();
    }
}

Shot PlayView::shot() const {
    return m_session ? m_session->shot(fromQt(size() * devicePixelRatioF())) : Shot{};
}

QTransform PlayView::levelToWidget(const Shot& shot) const {
    const double perDevicePixel = 1 / devicePixelRatioF();
    return toQt(Transform::scaling({perDevicePixel, perDevicePixel}) *
                Transform::translation(toVec2(shot.screenOrigin)) *
                Transform::scaling({shot.scale, shot.scale}) *
                Transform::translation(-shot.area.origin()));
}

} // namespace tilestride::ui
