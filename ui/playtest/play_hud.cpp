#include "ui/playtest/play_hud.h"

#include "ui/context/conversions.h"
#include "ui/playtest/play_view.h"
#include "ui/theme/editor_colors.h"

#include <QPainter>
#include <QStyle>

namespace tilestride::ui {
namespace {

constexpr int hudMargin = 10;
constexpr QMargins platePadding{12, 6, 12, 6};
constexpr QMargins bannerPadding{40, 24, 40, 24};

/// A ground for text, which then reads well over any art.
void paintPlate(QPainter& painter, const QWidget& view, const QRect& plate) {
    constexpr int alpha = 230;
    constexpr double radius = 6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(view.palette().color(QPalette::Window), alpha));
    painter.drawRoundedRect(plate, radius, radius);
    painter.setPen(view.palette().color(QPalette::WindowText));
}

QRect placedInView(const QWidget& view, QSize size, Qt::Alignment alignment) {
    return QStyle::alignedRect(view.layoutDirection(), alignment, size,
                               view.rect().adjusted(hudMargin, hudMargin, -hudMargin, -hudMargin));
}

void paintHudLabel(QPainter& painter, const QWidget& view, const QString& text,
                   Qt::Alignment alignment) {
    constexpr int flags = Qt::AlignCenter | static_cast<int>(Qt::TextWordWrap);
    const QRect room = view.rect().adjusted(hudMargin, 0, -hudMargin, 0) - platePadding;
    const QSize size = painter.boundingRect(room, flags, text).size();
    const QRect plate = placedInView(view, size.grownBy(platePadding), alignment);
    paintPlate(painter, view, plate);
    painter.drawText(plate - platePadding, flags, text);
}

void paintWinBanner(QPainter& painter, const QWidget& view, const World& world) {
    const QString title = PlayView::tr("Level complete");
    const QString detail = PlayView::tr("%L1 seconds")
                               .arg(static_cast<double>(world.tick) / ticksPerSecond, 0, 'f', 2) +
                           '\n' + PlayView::tr("R plays again. F5 or Esc goes back to editing.");
    QFont large = view.font();
    large.setPixelSize(2 * view.fontMetrics().height());
    large.setBold(true);
    const QSize titleSize = QFontMetrics(large).size(0, title);
    const QSize detailSize = view.fontMetrics().size(0, detail);
    const QSize size(std::max(titleSize.width(), detailSize.width()),
                     titleSize.height() + hudMargin + detailSize.height());

    const QRect plate = placedInView(view, size.grownBy(bannerPadding), Qt::AlignCenter);
    paintPlate(painter, view, plate);
    painter.drawText(plate - bannerPadding, Qt::AlignHCenter | Qt::AlignBottom, detail);
    painter.setFont(large);
    painter.setPen(editorColors(view.palette()).good);
    painter.drawText(plate - bannerPadding, Qt::AlignHCenter | Qt::AlignTop, title);
}

} // namespace

void paintPlayHud(QPainter& painter, const QWidget& view, const PlaySession& session) {
    const World& world = session.world();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::size_t coins = session.stage().coinCount; coins > 0) {
        paintHudLabel(painter, view,
                      PlayView::tr("Coins %1 / %2").arg(world.collectedCoins->size()).arg(coins),
                      Qt::AlignTop | Qt::AlignRight);
    }
    if (world.fate == Fate::Won) {
        paintWinBanner(painter, view, world);
        return;
    }
    const QString hint =
        view.hasFocus()
            ? PlayView::tr("Arrows or A, D move  ·  Space jumps  ·  R restarts  ·  Esc stops")
            : PlayView::tr("Click here to play");
    paintHudLabel(painter, view, hint, Qt::AlignBottom | Qt::AlignHCenter);
}

} // namespace tilestride::ui
