#include "ui/kit/context/action_table.h"

#include "ui/kit/context/key_tip.h"
#include "ui/kit/theme/icons.h"

#include <QWidget>

namespace tilestride::ui {
namespace {

void showKeyInToolTip(QAction* action) {
    action->setToolTip(keyTip(action->iconText().remove(u'…'), action->shortcut()));
}

void refreshEntry(const ActionTable::Entry& entry) {
    if (entry.spec.enabled) {
        entry.action->setEnabled(entry.spec.enabled());
    }
    if (entry.spec.checked) {
        entry.action->setChecked(entry.spec.checked());
    }
}

} // namespace

ActionTable::ActionTable(QWidget* window) : m_window(window) {}

QAction* ActionTable::add(ActionSpec spec) {
    Q_ASSERT_X(!find(spec.id), "ActionTable::add", "an id is used twice");
    auto* action = new QAction(themedIcon(spec.icon), spec.text, this);
    action->setObjectName(spec.id);
    action->setShortcuts(defaultKeys(spec));
    action->setCheckable(spec.checked != nullptr);
    if (spec.scope) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    (spec.scope ? spec.scope : m_window)->addAction(action);

    showKeyInToolTip(action);
    connect(action, &QAction::changed, this, [action] { showKeyInToolTip(action); });
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        if (run) {
            run();
        }
        refresh();
    });
    refreshEntry(m_entries.emplace_back(Entry{std::move(spec), action}));
    return action;
}

void ActionTable::replaceAll(const QString& prefix, std::vector<ActionSpec> specs) {
    const auto removed = std::erase_if(m_entries, [&](const Entry& entry) {
        if (!entry.spec.id.startsWith(prefix)) {
            return false;
        }
        // It may be running.
        entry.action->setObjectName({});
        entry.action->setEnabled(false);
        entry.action->deleteLater();
        return true;
    });
    for (ActionSpec& spec : specs) {
        add(std::move(spec));
    }
    if (removed > 0 || !specs.empty()) {
        emit entriesChanged();
    }
}

QAction* ActionTable::find(const QString& id) const {
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

std::vector<const ActionTable::Entry*> ActionTable::inMenuOrder() const {
    std::vector<const Entry*> sorted;
    sorted.reserve(m_entries.size());
    for (const Entry& entry : m_entries) {
        sorted.push_back(&entry);
    }
    std::ranges::stable_sort(sorted, {}, [](const Entry* entry) {
        return std::pair(entry->spec.menu, entry->spec.group);
    });
    return sorted;
}

void ActionTable::refresh() {
    std::ranges::for_each(m_entries, refreshEntry);
}

QString ActionTable::title(Menu menu) {
    // No Alt+N or Alt+I: the timeline has those keys.
    const QStringList titles{tr("&File"),      tr("&Edit"),  tr("&View"),  tr("&Tools"),
                             tr("Tile&s"),     tr("&Level"), tr("La&yer"), tr("&Object"),
                             tr("&Animation"), tr("&Play"),  tr("&Help")};
    return titles.at(static_cast<int>(menu));
}

QList<QKeySequence> ActionTable::defaultKeys(const ActionSpec& spec) {
    QList<QKeySequence> keys;
    for (const QString& key : spec.keys) {
        keys.append(QKeySequence(key, QKeySequence::PortableText));
    }
    return keys;
}

} // namespace tilestride::ui
