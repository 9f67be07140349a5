#include "ui/shell/commands/command_list.h"

#include "ui/shell/commands/key_bindings.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace tilestride::ui {
namespace {

/// The command's own name counts for more than its menu's.
int relevance(const QString& path, const QString& search) {
    const QString name = path.section(" > ", -1);
    return (name.compare(search, Qt::CaseInsensitive) == 0 ? 4 : 0) +
           (name.startsWith(search, Qt::CaseInsensitive) ? 2 : 0) +
           (matchesWords(name, search) ? 1 : 0);
}

} // namespace

CommandList::CommandList(QLineEdit* search) : m_search(search) {
    setAccessibleName(tr("Commands"));
    setHeaderLabels({tr("Command"), tr("Keys")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({16, 16});
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->resizeSection(KeysColumn, fontMetrics().horizontalAdvance("Ctrl+Shift+Z, Ctrl+Y  "));

    search->setAccessibleName(tr("Search commands"));
    search->setPlaceholderText(tr("Type a command or a key"));
    search->installEventFilter(this);
    connect(search, &QLineEdit::textChanged, this, &CommandList::narrowTo);
}

QTreeWidgetItem* CommandList::addCommand(const QIcon& icon, const QString& path,
                                         const QString& keys) {
    QPixmap blank(iconSize());
    blank.fill(Qt::transparent);
    auto* item = new QTreeWidgetItem(this, {path, keys});
    item->setIcon(NameColumn, icon.isNull() ? QIcon(blank) : icon);
    item->setForeground(KeysColumn, palette().placeholderText());
    return item;
}

int CommandList::currentRow() const {
    return currentItem() ? indexOfTopLevelItem(currentItem()) : -1;
}

void CommandList::narrowTo(const QString& search) {
    QTreeWidgetItem* best = nullptr;
    int bestRelevance = -1;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setHidden(
            !matchesWords(item->text(NameColumn) + ' ' + item->text(KeysColumn), search));
        const int score = relevance(item->text(NameColumn), search.trimmed());
        if (!item->isHidden() && !item->isDisabled() && score > bestRelevance) {
            best = item;
            bestRelevance = score;
        }
    }
    // Hiding rows lays out late, and scrolling to the best one needs it done.
    doItemsLayout();
    setCurrentItem(best);
    scrollToItem(best);
}

bool CommandList::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_search && event->type() == QEvent::KeyPress) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(
                key->key())) {
            keyPressEvent(key);
            return true;
        }
    }
    return QTreeWidget::eventFilter(watched, event);
}

} // namespace tilestride::ui
