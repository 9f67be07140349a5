#pragma once

class QPainter;
class QWidget;

namespace tilestride {
class PlaySession;
}

namespace tilestride::ui {

/// Draws the keys, the coins and the banner of a win over `view`.
void paintPlayHud(QPainter& painter, const QWidget& view, const PlaySession& session);

} // namespace tilestride::ui
