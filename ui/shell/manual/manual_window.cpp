#include "ui/shell/manual/manual_window.h"

#include "ui/kit/context/key_tip.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/theme/icons.h"
#include "ui/shell/manual/manual_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>

namespace tilestride::ui {

ManualWindow::ManualWindow(const QUrl& contents, QWidget* parent) : QDialog(parent) {
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    auto* page = new ManualPage;
    QLabel* note = makeHint({});
    note->setObjectName("manual.note");

    const auto makeMove = [&](const QString& text, const char* icon, const QKeySequence& key,
                              void (QTextBrowser::*move)()) {
        auto* action = new QAction(themedIcon(icon), text, this);
        action->setShortcut(key);
        action->setToolTip(keyTip(text, key));
        connect(action, &QAction::triggered, page, move);
        return action;
    };
    QAction* back = makeMove(tr("Back"), "left", Qt::ALT | Qt::Key_Left, &QTextBrowser::backward);
    QAction* forward =
        makeMove(tr("Forward"), "right", Qt::ALT | Qt::Key_Right, &QTextBrowser::forward);
    QAction* home = makeMove(tr("Contents"), "home", Qt::ALT | Qt::Key_Home, &QTextBrowser::home);
    connect(page, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(page, &QTextBrowser::forwardAvailable, forward, &QAction::setEnabled);
    connect(page, &QTextBrowser::sourceChanged, note, &QLabel::clear);
    connect(page, &ManualPage::linkFailed, note, [note](const QString& name) {
        note->setText(tr("“%1” is not part of the manual. Find it in the source code.").arg(name));
    });

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(makePanelBar({back, forward, home}));
    top->addWidget(note, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(page, 1);
    resize(page->minimumWidth(), 660);
    page->setSource(contents);
    page->setFocus();
}

} // namespace tilestride::ui
