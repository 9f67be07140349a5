#pragma once

#include "core/play/tick_clock.h"
#include "core/scene/play_session.h"
#include "ui/kit/context/editor_context.h"

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QWidget>

namespace tilestride::ui {

class PlayHost;
class PlayInput;

/// Shows the host's game with the tools over it, and gives it the time.
class PlayView : public QWidget {
    Q_OBJECT

public:
    PlayView(EditorContext& context, PlayHost& host);

    PlayHost& host() const { return m_host; }
    /// Null unless a level is in play.
    const PlaySession* session() const;

    /// The game's screen is this widget, in device pixels.
    Size screenSize() const;
    Vec2 toScreen(QPointF inWidget) const;
    /// Between this widget and the pixels of the level in play. Parallax shifts the current layer.
    QPointF toWidget(Vec2 pixel) const;
    Vec2 toLayer(QPointF inWidget) const;

    bool showsPhysics() const { return m_showsPhysics; }
    void setShowsPhysics(bool shows);
    /// The tool's preview keeps out of a running game's way, unless the mouse is in use.
    void showToolsForAWhile();

    /// With the clock off, time passes only through `advance`.
    void setClockRunning(bool running);
    void advance(Time elapsed);

protected:
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;

private:
    void updateTimer();
    bool showsTools() const;
    void paintEditing(QPainter& painter, const Level& level);
    QString notice() const;
    Shot shot() const;
    QTransform levelToWidget() const;
    Vec2 layerShift() const;

    EditorContext& m_context;
    PlayHost& m_host;
    PlayInput* m_input;
    bool m_showsPhysics = false;
    Time m_toolsShownFor{};

    bool m_clockRunning = true;
    QBasicTimer m_timer;
    QElapsedTimer m_clock;
    /// What `m_clock` showed when time was last passed on.
    Time m_clockRead{};
};

} // namespace tilestride::ui
