#pragma once

#include "core/model/layer.h"

#include <QWidget>

namespace tilestride::ui {

/// A rule's pattern, to be clicked or walked with the arrow keys.
class PatternView : public QWidget {
    Q_OBJECT

public:
    PatternView();

    void setPattern(RulePattern pattern, ValueLayer values);
    QRectF boxOf(Point step) const;
    QSize sizeHint() const override { return {150, 150}; }
    QSize minimumSizeHint() const override { return {100, 100}; }

signals:
    void required(tilestride::Point step);
    void forbidden(tilestride::Point step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    RulePattern m_pattern;
    ValueLayer m_values;
    Point m_cursor;
};

} // namespace tilestride::ui
