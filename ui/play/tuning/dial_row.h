#pragma once

#include "core/edit/tuning/tuning.h"

#include <QWidget>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QSlider;
class QToolButton;

namespace tilestride::ui {

class NumberEdit;

/// A row of buttons of which one is down. Unlike a list that drops, it needs no keyboard.
QWidget* makeChoiceButtons(QButtonGroup& group, const QString& name, const QStringList& texts);

/// One line of the Feel panel: a name, a slider with its number or a button for each choice, and a
/// button that reverts. Only a click in the number takes the keyboard.
class DialRow : public QObject {
    Q_OBJECT

public:
    /// Adds its widgets to the end of `grid`.
    DialRow(Tuning& tuning, const Dial& dial, QGridLayout& grid);

    void display(const Dial& dial);

signals:
    /// Enter or Escape was pressed in the number.
    void typingEnded();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addNumber(const Dial& dial, const QString& name, QGridLayout& grid, int row);
    void addChoices(const QString& name, QGridLayout& grid, int row);
    void displayNumber();
    void applyTypedNumber();
    void turnOnce(const Value& value);

    Tuning& m_tuning;
    Dial m_dial;
    QLabel* m_label;
    QToolButton* m_revert;
    // Either the first two, or the third.
    QSlider* m_slider = nullptr;
    NumberEdit* m_number = nullptr;
    QButtonGroup* m_choices = nullptr;
};

} // namespace tilestride::ui
