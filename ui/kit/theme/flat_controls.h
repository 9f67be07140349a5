#pragma once

#include <QStyleOption>

/// How the flat style paints the controls that take input.
namespace tilestride::ui::flat {

bool isAccented(const QStyleOption& option);

void drawButton(QPainter& painter, const QStyleOption& option);
void drawToolButton(QPainter& painter, const QStyleOption& option);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawRadioButton(QPainter& painter, const QStyleOption& option);
void drawField(QPainter& painter, const QStyleOption& option, const QColor& fill);
void drawFocusRing(QPainter& painter, const QStyleOption& option);
void drawComboBox(QPainter& painter, const QStyleOptionComboBox& option, const QRect& arrow);
void drawSpinBox(QPainter& painter, const QStyleOptionSpinBox& option, const QRect& up,
                 const QRect& down);
void drawSlider(QPainter& painter, const QStyleOptionSlider& option, const QRect& handle);
void drawScrollBar(QPainter& painter, const QStyleOptionSlider& option, const QRect& thumb);

/// Lays out a scroll bar that has no arrow buttons.
QRect scrollBarPart(const QStyleOptionSlider& option, QStyle::SubControl part);

} // namespace tilestride::ui::flat
