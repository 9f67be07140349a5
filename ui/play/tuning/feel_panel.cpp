#include "ui/play/tuning/feel_panel.h"

#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/shell.h"
#include "ui/play/tuning/dial_row.h"
#include "ui/play/tuning/jump_arc_view.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QScrollArea>

namespace tilestride::ui {

FeelPanel::FeelPanel(EditorContext& context)
    : m_tuning(context.workspace), m_scope(new QButtonGroup(this)), m_arc(new JumpArcView) {
    // In the order of `TuningScope`.
    QWidget* scope =
        makeChoiceButtons(*m_scope, "feel.scope", {tr("Whole project"), tr("This level")});
    scope->setAccessibleName(tr("Where changes go"));
    scope->layout()->setContentsMargins(6, 4, 6, 0);
    m_scope->button(0)->setToolTip(tr("Change every level that has no value of its own"));
    m_scope->button(1)->setToolTip(tr("Give this level values of its own"));
    connect(m_scope, &QButtonGroup::idClicked, this,
            [this](int index) { m_tuning.scope.set(static_cast<TuningScope>(index)); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(scope);
    layout->addWidget(m_arc);
    layout->addWidget(makeDials(context), 1);

    const auto follow = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    listen(m_tuning.scope.changed, this, follow);
    listen(context.workspace.level.changed, this, follow);
    listen(context.workspace.document.changed, this, [follow](const ChangeSet& changes) {
        if (changes.replaced || changes.info || changes.levelList) {
            follow();
        }
    });
}

QWidget* FeelPanel::makeDials(EditorContext& context) {
    auto* dials = new QWidget;
    auto* grid = new QGridLayout(dials);
    grid->setContentsMargins(6, 0, 0, 4);
    grid->setHorizontalSpacing(3);
    grid->setVerticalSpacing(2);
    grid->setAlignment(Qt::AlignTop);
    for (const Dial& dial : m_tuning.dials()) {
        m_rows.push_back(new DialRow(m_tuning, dial, *grid));
        connect(m_rows.back(), &DialRow::typingEnded, this, [&context] {
            QWidget* page = context.shell.currentPage();
            (page ? page : &context.canvas)->setFocus();
        });
    }

    auto* scroller = new QScrollArea;
    scroller->setObjectName("feel.dials");
    scroller->setAccessibleName(tr("Play settings"));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setWidget(dials);
    return scroller;
}

void FeelPanel::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

void FeelPanel::refresh() {
    m_scope->button(static_cast<int>(*m_tuning.scope))->setChecked(true);
    m_arc->setArc(m_tuning.jumpArc());
    const std::vector<Dial> dials = m_tuning.dials();
    for (std::size_t index = 0; index < dials.size(); ++index) {
        m_rows[index]->display(dials[index]);
    }
}

} // namespace tilestride::ui
