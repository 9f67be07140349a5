#pragma once

#include "core/edit/inspect/row.h"

#include <QLineEdit>

namespace tilestride::ui {

/// A number that is typed, or stepped with the arrow keys and the wheel. Unlike a spin box it can
/// be empty, which is how mixed values start.
class NumberEdit : public QLineEdit {
    Q_OBJECT

public:
    NumberEdit(const NumberRange& range, QWidget* parent) : QLineEdit(parent), m_range(range) {}

signals:
    void stepped(double number);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void stepBy(int steps, Qt::KeyboardModifiers modifiers);

    NumberRange m_range;
    int m_wheelAngle = 0;
};

} // namespace tilestride::ui
