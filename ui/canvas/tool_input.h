#pragma once

#include "core/tools/tool.h"

#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace tilestride {
class ToolBox;
}

namespace tilestride::ui {

/// Translates a widget's mouse and key events for the tools.
class ToolInput : public QObject {
    Q_OBJECT

public:
    /// From the widget's pixels to the level's.
    using Mapping = std::function<Vec2(QPointF)>;

    ToolInput(QWidget* widget, ToolBox& tools, Mapping toLevel);

    /// Resends the last pointer position. Call when the view moves under a still pointer.
    void repeatMove();

    static Qt::CursorShape cursorFor(CursorShape shape);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PointerEvent pointerEvent(QPointF at) const;
    bool handleMouse(const QMouseEvent& event);
    bool handleKey(const QKeyEvent& event);

    ToolBox& m_tools;
    Mapping m_toLevel;
    std::optional<QPointF> m_position;
    Modifiers m_modifiers;
};

} // namespace tilestride::ui
