#include "ui/play/tuning/dial_row.h"

#include "ui/kit/context/conversions.h"
#include "ui/kit/theme/icons.h"
#include "ui/kit/theme/label_roles.h"
#include "ui/level/inspector/number_edit.h"
#include "ui/level/inspector/value_text.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace tilestride::ui {
namespace {

enum DialColumn { LabelColumn, SliderColumn, NumberColumn, RevertColumn };

} // namespace

QWidget* makeChoiceButtons(QButtonGroup& group, const QString& name, const QStringList& texts) {
    auto* buttons = new QWidget;
    auto* layout = new QHBoxLayout(buttons);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const QString& text : texts) {
        const int index = layout->count();
        auto* button = new QToolButton;
        button->setObjectName(name + '.' + QString::number(index));
        button->setText(text);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        group.addButton(button, index);
        layout->addWidget(button);
    }
    return buttons;
}

DialRow::DialRow(Tuning& tuning, const Dial& dial, QGridLayout& grid)
    : QObject(&grid),
      m_tuning(tuning),
      m_dial(dial),
      m_label(new QLabel(translated(dial.label))),
      m_revert(new QToolButton) {
    const QString name = "feel." + toQt(dial.key);
    const int row = grid.rowCount();
    m_label->setObjectName(name + ".label");
    grid.addWidget(m_label, row, LabelColumn);
    grid.setColumnStretch(SliderColumn, 1);
    if (dial.setting->choices.empty()) {
        addNumber(dial, name, grid, row);
    } else {
        addChoices(name, grid, row);
    }

    m_revert->setObjectName(name + ".revert");
    m_revert->setIcon(themedIcon("revert"));
    m_revert->setIconSize({14, 14});
    m_revert->setFixedSize(20, 20);
    m_revert->setAutoRaise(true);
    m_revert->setFocusPolicy(Qt::TabFocus);
    m_revert->setToolTip(tr("Revert %1").arg(translated(dial.setting->label)));
    m_revert->setAccessibleName(m_revert->toolTip());
    QSizePolicy keepsItsPlace = m_revert->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_revert->setSizePolicy(keepsItsPlace);
    grid.addWidget(m_revert, row, RevertColumn);
    connect(m_revert, &QToolButton::clicked, this, [this] { m_tuning.revert(*m_dial.setting); });
}

void DialRow::addNumber(const Dial& dial, const QString& name, QGridLayout& grid, int row) {
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setObjectName(name + ".slider");
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_slider->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_number = new NumberEdit({.least = 0, .step = dial.range.step}, nullptr);
    m_number->setObjectName(name);
    m_number->setAlignment(Qt::AlignRight);
    m_number->setFixedWidth(m_number->fontMetrics().horizontalAdvance("00.000") + 8);
    for (QWidget* part : std::array<QWidget*, 2>{m_slider, m_number}) {
        part->setAccessibleName(m_label->text());
        part->setToolTip(translated(dial.unit));
        part->installEventFilter(this);
    }
    grid.addWidget(m_slider, row, SliderColumn);
    grid.addWidget(m_number, row, NumberColumn);

    const auto turn = [this](double number) { m_tuning.turn(m_dial.key, {number}); };
    connect(m_slider, &QSlider::valueChanged, this,
            [this, turn](int steps) { turn(steps * m_dial.range.step); });
    connect(m_number, &NumberEdit::stepped, this, turn);
    connect(m_number, &QLineEdit::editingFinished, this, &DialRow::applyTypedNumber);
}

void DialRow::addChoices(const QString& name, QGridLayout& grid, int row) {
    QStringList words;
    for (const std::string_view choice : m_dial.setting->choices) {
        words.append(toQt(choice));
    }
    m_choices = new QButtonGroup(this);
    QWidget* buttons = makeChoiceButtons(*m_choices, name, words);
    buttons->setAccessibleName(m_label->text());
    grid.addWidget(buttons, row, SliderColumn, 1, 2);
    connect(m_choices, &QButtonGroup::idClicked, this, [this](int index) {
        turnOnce({std::string(m_dial.setting->choices[static_cast<std::size_t>(index)])});
    });
}

void DialRow::display(const Dial& dial) {
    m_dial = dial;
    m_revert->setVisible(dial.overridden);
    const QString role = dial.overridden ? "heading" : "";
    m_label->setProperty(labelRoleProperty, dial.shadowed ? "warning" : role);
    m_label->setToolTip(dial.shadowed ? tr("This level has its own value, and ignores this one.")
                                      : translated(dial.unit));
    if (const auto* word = dial.value.as<std::string>()) {
        const auto choices = dial.setting->choices;
        const auto index = std::ranges::find(choices, *word) - choices.begin();
        m_choices->button(static_cast<int>(index))->setChecked(true);
    } else {
        displayNumber();
    }
}

void DialRow::displayNumber() {
    const double number = m_dial.value.number().value_or(0);
    if (!m_number->isModified()) {
        m_number->setText(numberText(number));
        m_number->setCursorPosition(0);
    }
    if (!m_slider->isSliderDown()) {
        const NumberRange& range = m_dial.range;
        const auto steps = [&range](double value) { return qRound(value / range.step); };
        const QSignalBlocker blocker(m_slider);
        m_slider->setRange(steps(range.least), steps(range.most));
        m_slider->setPageStep(std::max(1, m_slider->maximum() / 20));
        m_slider->setValue(steps(range.fitted(number)));
    }
}

void DialRow::applyTypedNumber() {
    const auto number = m_number->isModified() ? numberFromText(m_number->text()) : std::nullopt;
    m_number->setModified(false);
    if (number) {
        turnOnce({*number});
    }
    displayNumber();
}

void DialRow::turnOnce(const Value& value) {
    m_tuning.finishTurning();
    m_tuning.turn(m_dial.key, value);
    m_tuning.finishTurning();
}

bool DialRow::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        // The wheel is to scroll the panel, not to turn whatever passes under the pointer.
        event->ignore();
        return true;
    }
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick ||
        type == QEvent::FocusOut) {
        m_tuning.finishTurning();
    }
    if (watched != m_number || (type != QEvent::KeyPress && type != QEvent::ShortcutOverride)) {
        return false;
    }
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    if (type == QEvent::KeyPress) {
        if (key == Qt::Key_Escape) {
            m_number->setModified(false);
        }
        applyTypedNumber();
        emit typingEnded();
    }
    event->accept();
    return true;
}

} // namespace tilestride::ui
