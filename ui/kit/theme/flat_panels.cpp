#include "ui/kit/theme/flat_panels.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/flat_shapes.h"
#include "ui/kit/theme/icons.h"

#include <QPainter>

namespace tilestride::ui::flat {
namespace {

constexpr int menuGutter = 28;
constexpr int menuArrowWidth = 18;

QRect centred(const QRect& rect, const QSize& size) {
    return QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size, rect);
}

Qt::Edge edgeTowardsPage(QTabBar::Shape shape) {
    switch (shape) {
    case QTabBar::RoundedSouth:
    case QTabBar::TriangularSouth:
        return Qt::TopEdge;
    case QTabBar::RoundedWest:
    case QTabBar::TriangularWest:
        return Qt::RightEdge;
    case QTabBar::RoundedEast:
    case QTabBar::TriangularEast:
        return Qt::LeftEdge;
    default:
        return Qt::BottomEdge;
    }
}

void drawMenuSeparator(QPainter& painter, const QStyleOptionMenuItem& option) {
    QRect rect = option.rect.adjusted(6, 0, -6, 0);
    if (!option.text.isEmpty()) {
        painter.setPen(option.palette.placeholderText().color());
        painter.drawText(rect, Qt::AlignLeft | Qt::AlignVCenter, option.text);
        rect.setLeft(rect.left() + option.fontMetrics.horizontalAdvance(option.text) + 6);
    }
    painter.fillRect(centred(rect, {rect.width(), 1}), option.palette.midlight());
}

/// A checked item shows a tick, or a frame around its icon when it has one.
void drawMenuMark(QPainter& painter, const QStyleOptionMenuItem& option, const QRect& gutter,
                  QIcon::Mode mode, const QColor& text) {
    const QPalette& palette = option.palette;
    if (!option.icon.isNull()) {
        if (option.checked) {
            const QColor accent = mode == QIcon::Selected ? text : palette.highlight().color();
            drawBox(painter, centred(gutter, {22, 22}), withAlpha(accent, 56), accent);
        }
        option.icon.paint(&painter, centred(gutter, {16, 16}), Qt::AlignCenter, mode,
                          option.checked ? QIcon::On : QIcon::Off);
    } else if (option.checked) {
        drawTick(painter, gutter, text);
    }
}

} // namespace

void drawMenuBarItem(QPainter& painter, const QStyleOptionMenuItem& option) {
    painter.fillRect(option.rect, option.palette.window());
    if (option.state & QStyle::State_Selected) {
        drawBox(painter, option.rect.adjusted(0, 1, 0, -1),
                withAlpha(option.palette.windowText().color(), 30));
    }
}

void drawMenuItem(QPainter& painter, const QStyleOptionMenuItem& option, const QStyle& style,
                  const QWidget* widget) {
    painter.save();
    painter.setFont(option.font);
    if (option.menuItemType == QStyleOptionMenuItem::Separator) {
        drawMenuSeparator(painter, option);
        painter.restore();
        return;
    }

    const QPalette& palette = option.palette;
    const QRect& rect = option.rect;
    const bool enabled = option.state.testFlag(QStyle::State_Enabled);
    const bool selected = enabled && (option.state & QStyle::State_Selected);
    const QColor text = palette.color(selected ? QPalette::HighlightedText : QPalette::Text);
    if (selected) {
        drawBox(painter, rect, palette.highlight().color());
    }
    const QIcon::Mode mode = selected ? QIcon::Selected : enabled ? QIcon::Normal : QIcon::Disabled;
    drawMenuMark(painter, option, {rect.x(), rect.y(), menuGutter, rect.height()}, mode, text);

    const QRect label = rect.adjusted(menuGutter + 2, 0, -menuArrowWidth, 0);
    const bool underline = style.styleHint(QStyle::SH_UnderlineShortcut, &option, widget);
    const int mnemonic = underline ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
    painter.setPen(text);
    painter.drawText(label, Qt::AlignVCenter | mnemonic, option.text.section(u'\t', 0, 0));
    painter.setPen(selected ? text : palette.placeholderText().color());
    painter.drawText(label, Qt::AlignVCenter | Qt::AlignRight, option.text.section(u'\t', 1));
    if (option.menuItemType == QStyleOptionMenuItem::SubMenu) {
        drawChevron(painter, QRect(label.right(), rect.y(), menuArrowWidth, rect.height()),
                    Qt::RightArrow, text);
    }
    painter.restore();
}

void drawToolBar(QPainter& painter, const QStyleOptionToolBar& option) {
    const QColor line = option.palette.dark().color();
    switch (option.toolBarArea) {
    case Qt::TopToolBarArea:
        return drawEdge(painter, option.rect, Qt::BottomEdge, line);
    case Qt::BottomToolBarArea:
        return drawEdge(painter, option.rect, Qt::TopEdge, line);
    case Qt::LeftToolBarArea:
        return drawEdge(painter, option.rect, Qt::RightEdge, line);
    case Qt::RightToolBarArea:
        return drawEdge(painter, option.rect, Qt::LeftEdge, line);
    default:
        return;
    }
}

void drawToolBarHandle(QPainter& painter, const QStyleOption& option) {
    const QSize size = option.state & QStyle::State_Horizontal ? QSize(3, 14) : QSize(14, 3);
    drawBox(painter, centred(option.rect, size), option.palette.mid().color(), Qt::transparent,
            1.5);
}

void drawToolBarSeparator(QPainter& painter, const QStyleOption& option) {
    const QRect& rect = option.rect;
    const QSize size = option.state & QStyle::State_Horizontal ? QSize(1, rect.height() - 10)
                                                               : QSize(rect.width() - 10, 1);
    painter.fillRect(centred(rect, size), option.palette.mid());
}

void drawTab(QPainter& painter, const QStyleOptionTab& option) {
    const QPalette& palette = option.palette;
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter.fillRect(option.rect, headerColor(palette));
    }
    if (option.state & QStyle::State_Selected) {
        drawEdge(painter, option.rect, edgeTowardsPage(option.shape), palette.link().color(), 2);
    }
}

void drawTabClose(QPainter& painter, const QStyleOption& option) {
    const bool hovered = option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
    if (hovered) {
        drawBox(painter, centred(option.rect, {16, 16}),
                withAlpha(option.palette.windowText().color(), 40));
    }
    const bool prominent = hovered || (option.state & QStyle::State_Selected);
    themedIcon(QStringLiteral("close"))
        .paint(&painter, centred(option.rect, {14, 14}), Qt::AlignCenter,
               prominent ? QIcon::Normal : QIcon::Disabled);
}

void drawHeader(QPainter& painter, const QStyleOption& option) {
    const QColor line = option.palette.midlight().color();
    painter.fillRect(option.rect, option.palette.window());
    drawEdge(painter, option.rect, Qt::BottomEdge, line);
    drawEdge(painter, option.rect, Qt::RightEdge, line);
}

void drawBranch(QPainter& painter, const QStyleOption& option) {
    if (!(option.state & QStyle::State_Children)) {
        return;
    }
    const bool selected = option.state.testFlag(QStyle::State_Selected);
    drawChevron(
        painter, option.rect, option.state & QStyle::State_Open ? Qt::DownArrow : Qt::RightArrow,
        option.palette.color(selected ? QPalette::HighlightedText : QPalette::PlaceholderText));
}

void drawSplitter(QPainter& painter, const QStyleOption& option) {
    const QRect& rect = option.rect;
    const bool active = option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken);
    const int width = active ? 3 : 1;
    const QSize size =
        rect.height() > rect.width() ? QSize(width, rect.height()) : QSize(rect.width(), width);
    painter.fillRect(centred(rect, size),
                     option.palette.color(active ? QPalette::Highlight : QPalette::Dark));
}

} // namespace tilestride::ui::flat
