#include "ui/project/recovery/recovery_dialog.h"

#include "core/io/file/folders.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/dialog_buttons.h"

#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <algorithm>

namespace tilestride::ui {

RecoveryDialog::RecoveryDialog(std::vector<LeftWork> work, QWidget* parent)
    : QDialog(parent), m_work(std::move(work)), m_list(new QTreeWidget), m_note(new QLabel) {
    setWindowTitle(tr("Recover Unsaved Work"));
    resize(640, 280);
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    fillList();
    showNote();
    connect(m_list, &QTreeWidget::currentItemChanged, this, &RecoveryDialog::showNote);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, &QDialog::accept);

    auto* buttons = makeDialogButtons(*this, QDialogButtonBox::NoButton);
    const auto add = [&](const char* name, const QString& text, const QString& tip,
                         QDialogButtonBox::ButtonRole role) {
        QPushButton* button = buttons->addButton(text, role);
        button->setObjectName(name);
        button->setToolTip(tip);
        return button;
    };
    QPushButton* recover = add("recover", tr("&Recover"), tr("Open this project with its changes"),
                               QDialogButtonBox::AcceptRole);
    const QPushButton* discard = add("discard", tr("&Discard"), tr("Delete these changes for good"),
                                     QDialogButtonBox::DestructiveRole);
    add("later", tr("&Later"), tr("Ask again at the next start"), QDialogButtonBox::RejectRole);
    connect(discard, &QPushButton::clicked, this, &RecoveryDialog::discardChosen);

    auto* column = new QVBoxLayout(this);
    column->addWidget(new QLabel(tr("Tilestride stopped before these changes were saved.")));
    column->addWidget(m_list);
    column->addWidget(m_note);
    column->addWidget(buttons);
    recover->setDefault(true);
}

const LeftWork& RecoveryDialog::chosen() const {
    return m_work.at(static_cast<std::size_t>(chosenRow()));
}

void RecoveryDialog::fillList() {
    m_list->setAccessibleName(tr("Unsaved work"));
    m_list->setHeaderLabels({tr("Project"), tr("File"), tr("Last change")});
    m_list->setRootIsDecorated(false);
    m_list->setTextElideMode(Qt::ElideMiddle);
    for (const LeftWork& work : m_work) {
        const WorkOrigin& origin = work.origin;
        const QString place =
            origin.file.empty() ? tr("Never saved") : QDir::toNativeSeparators(toQt(origin.file));
        auto* row = new QTreeWidgetItem(
            m_list, QStringList{origin.name.empty() ? tr("Untitled") : toQt(origin.name), place,
                                locale().toString(work.time, QLocale::ShortFormat)});
        row->setToolTip(1, asRichText(place));
    }
    m_list->setColumnWidth(0, 140);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

int RecoveryDialog::chosenRow() const {
    return std::max(0, m_list->currentIndex().row());
}

void RecoveryDialog::discardChosen() {
    const int row = chosenRow();
    chosen().copy->files.remove();
    delete m_list->takeTopLevelItem(row);
    m_work.erase(m_work.begin() + row);
    if (m_work.empty()) {
        reject();
    } else {
        showNote();
    }
}

void RecoveryDialog::showNote() {
    const LeftWork& work = chosen();
    if (!work.origin.file.empty() && !isTaken(work.origin.file)) {
        m_note->setText(tr("Its file is no longer there. Saving will ask where to put it."));
    } else if (work.isOriginNewer) {
        m_note->setText(tr("Its files have changed since. Recovering keeps those changes too, and "
                           "asks about any that clash with yours."));
    } else {
        m_note->setText(tr("Recovering changes none of your files until you save."));
    }
}

} // namespace tilestride::ui
