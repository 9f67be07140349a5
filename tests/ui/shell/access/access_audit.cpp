#include "tests/ui/shell/access/access_audit.h"

#include "ui/kit/context/action_table.h"
#include "ui/shell/panel_focus.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>
#include <QToolButton>

namespace tilestride::test {
namespace {

template <class... Kinds>
bool isOneOf(const QObject* object) {
    return (qobject_cast<const Kinds*>(object) || ...);
}

/// The parts that Qt builds its own controls from are spoken for, and worked, by those.
bool isControl(const QWidget* widget) {
    if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
        // Qt keeps spare ones for the panels.
        return tabs->count() > 0;
    }
    if (isOneOf<QScrollBar, QHeaderView, QMenuBar>(widget) ||
        widget->objectName().startsWith("qt_") ||
        isOneOf<QComboBox, QAbstractSpinBox, QLineEdit, QKeySequenceEdit, QTabBar>(
            widget->parent())) {
        return false;
    }
    return isOneOf<QAbstractButton, QAbstractSlider, QComboBox, QAbstractSpinBox, QLineEdit,
                   QAbstractItemView>(widget) ||
           (widget->focusPolicy() != Qt::NoFocus && !widget->focusProxy());
}

QList<QPointer<QWidget>> controlsIn(QWidget* part) {
    QList<QPointer<QWidget>> controls;
    for (QWidget* widget : part->findChildren<QWidget*>()) {
        if (widget->isVisible() && widget->window() == part->window() && isControl(widget) &&
            !ui::coveredPanelOf(widget)) {
            controls << widget;
        }
    }
    return controls;
}

bool hasName(QWidget* control) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
    // On Linux, Qt gives a combo box's value as its name.
    if (isOneOf<QComboBox>(control)) {
        return !control->accessibleName().isEmpty() ||
               !face->relations(QAccessible::Label).isEmpty();
    }
    return !face->text(QAccessible::Name).trimmed().isEmpty();
}

bool showsNoText(const QAbstractButton* button) {
    const auto* tool = qobject_cast<const QToolButton*>(button);
    return button->text().isEmpty() ||
           (tool && !tool->icon().isNull() && tool->toolButtonStyle() == Qt::ToolButtonIconOnly);
}

/// Backwards, because Tab over the level hides the panels.
QSet<const QWidget*> tabStopsOf(QWidget* window) {
    constexpr int mostPresses = 500;
    QSet<const QWidget*> stops;
    for (int press = 0; press < mostPresses; ++press) {
        QWidget* from = window->focusWidget();
        QTest::keyClick(from ? from : window, Qt::Key_Backtab);
        const QWidget* to = window->focusWidget();
        if (to != from && stops.contains(to)) {
            break;
        }
        stops << to;
    }
    return stops;
}

/// Tab stops at one of a set of choices, and the arrows lead on from there.
bool isChoiceBeside(const QWidget* control, const QWidget* stop) {
    const auto* one = qobject_cast<const QAbstractButton*>(control);
    const auto* other = qobject_cast<const QAbstractButton*>(stop);
    return one && other &&
           (one->group() ? one->group() == other->group()
                         : one->autoExclusive() && other->autoExclusive() &&
                               one->parent() == other->parent());
}

/// As a list under a search field is.
bool isSteeredFromFocus(const QWidget* control) {
    const auto* list = qobject_cast<const QAbstractItemView*>(control);
    auto* field = qobject_cast<QLineEdit*>(control->window()->focusWidget());
    if (!list || !field) {
        return false;
    }
    const QModelIndex before = list->currentIndex();
    QTest::keyClick(field, Qt::Key_Down);
    return list->currentIndex() != before;
}

bool leadsTo(const QList<QAction*>& items, const QAction* action) {
    return std::ranges::any_of(items, [action](const QAction* item) {
        return item == action || (item->menu() && leadsTo(item->menu()->actions(), action));
    });
}

} // namespace

bool isInMenuBar(const QAction* action) {
    return std::ranges::any_of(QApplication::topLevelWidgets(), [action](const QWidget* window) {
        const auto* bar = window->findChild<QMenuBar*>();
        return bar && leadsTo(bar->actions(), action);
    });
}

void AccessAudit::checkWords(QWidget* part) {
    for (QWidget* control : controlsIn(part)) {
        m_seen << control;
        if (!hasName(control)) {
            report(control, "has no accessible name");
        }
        const auto* button = qobject_cast<QAbstractButton*>(control);
        if (button && showsNoText(button) && button->toolTip().isEmpty()) {
            report(control, "has neither text nor a tooltip");
        }
        if (!control->toolTip().contains(keyOf(control).toString(QKeySequence::NativeText))) {
            report(control, "has a tooltip without its key");
        }
    }
}

void AccessAudit::check(QWidget* part) {
    checkWords(part);
    const auto controls = controlsIn(part);
    const auto stops = tabStopsOf(part->window());
    for (const QWidget* control : controls) {
        if (!control || !control->isVisible() || !control->isEnabled()) {
            continue;
        }
        const auto leadsThere = [control](const QWidget* stop) {
            return stop == control || isChoiceBeside(control, stop);
        };
        if (std::ranges::none_of(stops, leadsThere) && !hasCommand(control) &&
            !isSteeredFromFocus(control)) {
            report(control, "cannot be reached by keyboard");
        }
    }
    for (const QWidget* stop : stops) {
        if (ui::coveredPanelOf(stop)) {
            report(stop, "takes the focus while it is out of sight");
        }
    }
}

bool AccessAudit::hasCommand(const QWidget* control) const {
    // These leave the keys to the level or the game, and commands do their work.
    static const QMap<QString, QString> commands{{"levelTabs", "level.next"},
                                                 {"playBar.rewind", "play.stepBack"}};
    const auto* button = qobject_cast<const QToolButton*>(control);
    const QAction* action = button ? button->defaultAction() : nullptr;
    if (commands.contains(control->objectName())) {
        action = m_actions.find(commands[control->objectName()]);
    }
    return action && (isInMenuBar(action) || !action->shortcut().isEmpty());
}

QKeySequence AccessAudit::keyOf(const QWidget* control) const {
    const auto* button = qobject_cast<const QAbstractButton*>(control);
    if (!button) {
        return {};
    }
    if (const auto* tool = qobject_cast<const QToolButton*>(button);
        tool && tool->defaultAction()) {
        return tool->defaultAction()->shortcut();
    }
    // A button that stands for a command is named after it.
    if (const QAction* action =
            m_actions.find(button->objectName().remove(".button").remove("welcome."));
        action && !button->objectName().isEmpty()) {
        return action->shortcut();
    }
    // An underlined letter shows in the text.
    return button->shortcut() == QKeySequence::mnemonic(button->text()) ? QKeySequence()
                                                                        : button->shortcut();
}

void AccessAudit::report(const QWidget* control, const QString& fault) {
    QStringList path;
    for (const QWidget* part = control; part;
         part = part->isWindow() ? nullptr : part->parentWidget()) {
        path.prepend(part->objectName().isEmpty() ? part->metaObject()->className()
                                                  : part->objectName());
    }
    const QString line =
        QString("%1 (%2) %3").arg(path.join(" > "), control->property("text").toString(), fault);
    if (!m_faults.contains(line)) {
        m_faults << line;
    }
}

} // namespace tilestride::test
