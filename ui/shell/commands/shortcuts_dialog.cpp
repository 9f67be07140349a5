#include "ui/shell/commands/shortcuts_dialog.h"

#include "ui/kit/context/panel_parts.h"
#include "ui/shell/commands/command_list.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace tilestride::ui {

ShortcutsDialog::ShortcutsDialog(const ActionTable& actions, QSettings& settings, QWidget* parent)
    : QDialog(parent),
      m_bindings(actions, settings),
      m_entries(actions.inMenuOrder()),
      m_newKey(new QLineEdit),
      m_notice(makeHint({})) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* search = new QLineEdit;
    search->setObjectName("search");
    m_list = new CommandList(search);
    std::erase_if(m_entries, [](const auto* entry) { return entry->action->menu() != nullptr; });
    for (const ActionTable::Entry* entry : m_entries) {
        m_list->addCommand(entry->action->icon(), commandPath(entry->spec), {});
    }
    m_list->narrowTo({});
    m_notice->setObjectName("notice");

    auto* buttons =
        new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::accept);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] {
                m_bindings.resetAll();
                m_notice->setText(tr("Every command has its usual keys again."));
                refresh();
            });

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(search);
    layout->addWidget(m_list);
    layout->addWidget(makeEditorRow());
    layout->addWidget(m_notice);
    layout->addWidget(buttons);
    resize(640, 540);
    refresh();
    search->setFocus();
}

bool ShortcutsDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_newKey || event->type() != QEvent::KeyPress) {
        return QDialog::eventFilter(watched, event);
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const QList<int> notKeys{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,     Qt::Key_AltGr,
                             Qt::Key_Meta,  Qt::Key_Tab,     Qt::Key_Backtab, Qt::Key_Escape};
    if (notKeys.contains(press->key())) {
        return false;
    }
    bindCurrent({QKeySequence(press->keyCombination())});
    m_list->setFocus();
    return true;
}

QWidget* ShortcutsDialog::makeEditorRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    auto* label = new QLabel(tr("New &key"));
    label->setBuddy(m_newKey);
    layout->addWidget(label);
    layout->addWidget(m_newKey, 1);

    const auto addButton = [&](const QString& text, auto onClick) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, onClick);
        layout->addWidget(button);
    };
    addButton(tr("&No Key"), [this] { bindCurrent({}); });
    addButton(tr("&Usual Keys"),
              [this] { bindCurrent(ActionTable::defaultKeys(currentEntry()->spec)); });

    // Not a QKeySequenceEdit, which waits a second for more chords.
    m_newKey->setObjectName("newKey");
    m_newKey->setPlaceholderText(tr("Click here, then press the key"));
    m_newKey->installEventFilter(this);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this] { m_newKey->setFocus(); });
    connect(m_list, &QTreeWidget::currentItemChanged, row,
            [this, row] { row->setEnabled(currentEntry() != nullptr); });
    return row;
}

const ActionTable::Entry* ShortcutsDialog::currentEntry() const {
    const int row = m_list->currentRow();
    return row >= 0 ? m_entries.at(row) : nullptr;
}

void ShortcutsDialog::bindCurrent(const QList<QKeySequence>& keys) {
    QStringList notices;
    for (const QKeySequence& key : keys) {
        for (const ActionTable::Entry* rival : m_bindings.rivalsFor(*currentEntry(), key)) {
            notices << tr("%1 was taken from %2.").arg(keysAsText({key}), commandPath(rival->spec));
        }
    }
    m_notice->setText(notices.join(' '));
    m_bindings.bind(*currentEntry(), keys);
    refresh();
}

void ShortcutsDialog::refresh() {
    int row = 0;
    for (const ActionTable::Entry* entry : m_entries) {
        const QList<QKeySequence> keys = entry->action->shortcuts();
        QFont font = m_list->font();
        font.setBold(keys != ActionTable::defaultKeys(entry->spec));
        QTreeWidgetItem* item = m_list->topLevelItem(row++);
        item->setText(CommandList::KeysColumn, keysAsText(keys));
        item->setFont(CommandList::NameColumn, font);
    }
}

} // namespace tilestride::ui
