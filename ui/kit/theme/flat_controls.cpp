#include "ui/kit/theme/flat_controls.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/flat_shapes.h"

#include <QPainter>

#include <algorithm>

namespace tilestride::ui::flat {
namespace {

constexpr int minimumThumbLength = 28;

bool isHovered(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
}

bool hasKeyboardFocus(const QStyleOption& option) {
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// Darkens a fill while it is pressed, and moves it towards the text colour under the pointer.
QColor respond(const QStyleOption& option, const QColor& fill) {
    if (option.state & QStyle::State_Sunken) {
        return fill.darker(115);
    }
    return isHovered(option) ? mix(fill, option.palette.buttonText().color(), 0.07F) : fill;
}

QRectF centredSquare(const QRectF& rect, qreal side) {
    return {rect.center() - QPointF(side, side) / 2, QSizeF(side, side)};
}

void drawIndicator(QPainter& painter, const QStyleOption& option, bool marked, qreal radius) {
    const QPalette& palette = option.palette;
    const QColor fill = palette.color(marked ? QPalette::Highlight : QPalette::Base);
    QColor outline = marked ? fill : mix(fill, palette.placeholderText().color(), 0.75F);
    if (isHovered(option) || hasKeyboardFocus(option)) {
        outline = palette.link().color();
    }
    // A selected row has the same colour as the mark.
    if (marked && (option.state & QStyle::State_Selected)) {
        outline = palette.highlightedText().color();
    }
    const int side = std::min(option.rect.width(), option.rect.height());
    drawBox(painter, centredSquare(option.rect, side), fill, outline, radius);
}

} // namespace

bool isAccented(const QStyleOption& option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return button && (button->features & QStyleOptionButton::DefaultButton) &&
           (option.state & QStyle::State_Enabled);
}

void drawButton(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    QColor fill = palette.button().color();
    QColor outline = palette.mid().color();
    if (isAccented(option)) {
        fill = outline = palette.highlight().color();
    } else if (option.state & QStyle::State_On) {
        outline = palette.highlight().color();
        fill = mix(fill, outline, 0.25F);
    }
    drawBox(painter, option.rect, respond(option, fill), outline);
}

void drawToolButton(QPainter& painter, const QStyleOption& option) {
    const QColor accent = option.palette.highlight().color();
    const QColor text = option.palette.windowText().color();
    if (option.state & QStyle::State_On) {
        drawBox(painter, option.rect, withAlpha(accent, isHovered(option) ? 80 : 56),
                withAlpha(accent, 190));
    } else if (!(option.state & QStyle::State_AutoRaise)) {
        drawButton(painter, option);
    } else if (option.state & QStyle::State_Sunken) {
        drawBox(painter, option.rect, withAlpha(text, 44));
    } else if (isHovered(option)) {
        drawBox(painter, option.rect, withAlpha(text, 24));
    }
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool partial = option.state.testFlag(QStyle::State_NoChange);
    const bool checked = option.state.testFlag(QStyle::State_On);
    const QColor mark = option.palette.highlightedText().color();
    drawIndicator(painter, option, partial || checked, 3);
    if (partial) {
        painter.fillRect(centredSquare(option.rect, 8).adjusted(0, 3, 0, -3), mark);
    } else if (checked) {
        drawTick(painter, option.rect, mark);
    }
}

void drawRadioButton(QPainter& painter, const QStyleOption& option) {
    const bool checked = option.state.testFlag(QStyle::State_On);
    drawIndicator(painter, option, checked, option.rect.height() / 2.0);
    if (checked) {
        drawBox(painter, centredSquare(option.rect, 6), option.palette.highlightedText().color(),
                Qt::transparent, 3);
    }
}

void drawField(QPainter& painter, const QStyleOption& option, const QColor& fill) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    drawBox(painter, option.rect, fill,
            option.palette.color(focused ? QPalette::Link : QPalette::Mid));
}

void drawFocusRing(QPainter& painter, const QStyleOption& option) {
    if (option.state & QStyle::State_KeyboardFocusChange) {
        drawBox(painter, option.rect, Qt::transparent, option.palette.link().color(), 3);
    }
}

void drawComboBox(QPainter& painter, const QStyleOptionComboBox& option, const QRect& arrow) {
    const QPalette& palette = option.palette;
    const QColor fill =
        option.editable ? palette.base().color() : respond(option, palette.button().color());
    if (option.frame) {
        drawField(painter, option, fill);
    } else {
        painter.fillRect(option.rect, fill);
    }
    drawChevron(painter, arrow, Qt::DownArrow, palette.buttonText().color());
}

void drawSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRect& up,
                 const QRect& down) {
    const QPalette& palette = option.palette;
    if (option.frame) {
        drawField(painter, option, palette.base().color());
    } else {
        painter.fillRect(option.rect, palette.base());
    }
    if (option.buttonSymbols == QAbstractSpinBox::NoButtons) {
        return;
    }

    const auto colorOf = [&](QStyle::SubControl part, QAbstractSpinBox::StepEnabledFlag step) {
        if (!(option.stepEnabled & step)) {
            return palette.mid().color();
        }
        const bool active = isHovered(option) && option.activeSubControls == part;
        return palette.color(active ? QPalette::Link : QPalette::PlaceholderText);
    };
    drawChevron(painter, up.translated(0, 1), Qt::UpArrow,
                colorOf(QStyle::SC_SpinBoxUp, QAbstractSpinBox::StepUpEnabled));
    drawChevron(painter, down.translated(0, -1), Qt::DownArrow,
                colorOf(QStyle::SC_SpinBoxDown, QAbstractSpinBox::StepDownEnabled));
}

void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle) {
    const QPalette& palette = option.palette;
    const QPointF centre = QRectF(handle).center();
    const QRectF bounds = option.rect;
    const bool horizontal = option.orientation == Qt::Horizontal;
    const QRectF track = horizontal ? QRectF(bounds.x(), centre.y() - 1.5, bounds.width(), 3)
                                    : QRectF(centre.x() - 1.5, bounds.y(), 3, bounds.height());
    QRectF filled = track;
    if (horizontal) {
        option.upsideDown ? filled.setLeft(centre.x()) : filled.setRight(centre.x());
    } else {
        option.upsideDown ? filled.setTop(centre.y()) : filled.setBottom(centre.y());
    }

    const QColor accent = palette.highlight().color();
    drawBox(painter, track, palette.mid().color(), Qt::transparent, 1.5);
    drawBox(painter, filled, accent, Qt::transparent, 1.5);
    const bool active = isHovered(option) || hasKeyboardFocus(option);
    const qreal side = active ? 15 : 13;
    const QColor knob =
        hasKeyboardFocus(option) ? palette.link().color() : palette.highlightedText().color();
    drawBox(painter, centredSquare(handle, side), knob, accent, side / 2);
}

void drawScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRect& thumb) {
    const QColor track = option.palette.window().color();
    painter.fillRect(option.rect, track);
    if (option.minimum == option.maximum) {
        return;
    }
    const bool active = isHovered(option) || (option.state & QStyle::State_Sunken);
    const QColor color = mix(track, option.palette.windowText().color(), active ? 0.5F : 0.3F);
    drawBox(painter, thumb.adjusted(3, 3, -3, -3), color, Qt::transparent, 3);
}

QRect scrollBarPart(const QStyleOptionSlider& option, QStyle::SubControl part) {
    const bool horizontal = option.orientation == Qt::Horizontal;
    const int length = horizontal ? option.rect.width() : option.rect.height();
    const qint64 total = qint64{option.maximum} - option.minimum + option.pageStep;
    const int proportional =
        total > 0 ? static_cast<int>(qint64{length} * option.pageStep / total) : length;
    const int thumb = std::min(std::max(proportional, minimumThumbLength), length);
    const int start = QStyle::sliderPositionFromValue(
        option.minimum, option.maximum, option.sliderPosition, length - thumb, option.upsideDown);

    const auto span = [&](int from, int size) {
        const QRect rect = horizontal ? QRect(from, 0, size, option.rect.height())
                                      : QRect(0, from, option.rect.width(), size);
        return QStyle::visualRect(option.direction, option.rect, rect);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return span(0, length);
    case QStyle::SC_ScrollBarSlider:
        return span(start, thumb);
    case QStyle::SC_ScrollBarSubPage:
        return span(0, start);
    case QStyle::SC_ScrollBarAddPage:
        return span(start + thumb, length - start - thumb);
    default:
        return {};
    }
}

} // namespace tilestride::ui::flat
