#include "ui/level/puzzle/puzzle_panel.h"

#include "ui/kit/context/action_table.h"
#include "ui/kit/context/conversions.h"
#include "ui/kit/context/listen.h"
#include "ui/kit/context/panel_parts.h"
#include "ui/kit/theme/icons.h"
#include "ui/level/puzzle/piece_bar.h"
#include "ui/level/puzzle/skin_menu.h"
#include "ui/level/puzzle/solution_list.h"
#include "ui/level/puzzle/solve_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolBar>
#include <QToolButton>

namespace tilestride::ui {
namespace {

QToolBar* makeBoardBar(EditorContext& context) {
    QList<QAction*> actions;
    for (const char* id :
         {"turnLeft", "turnRight", "flipX", "flipY", "deadSquares", "copy", "paste", "credits"}) {
        actions << context.actions.find(QString("puzzle.") + id);
    }
    QToolBar* bar = makePanelBar(actions);
    auto* skin = new QToolButton;
    skin->setObjectName("puzzle.skin");
    skin->setText(PuzzlePanel::tr("Skin"));
    skin->setIcon(themedIcon("theme"));
    skin->setToolTip(PuzzlePanel::tr("Skin: show each part of the board as a tile or a clip"));
    skin->setPopupMode(QToolButton::InstantPopup);
    skin->setMenu(makeSkinMenu(context.workspace, skin));
    bar->addWidget(skin);
    return bar;
}

} // namespace

PuzzlePanel::PuzzlePanel(EditorContext& context, std::shared_ptr<const BoardWatch> watch,
                         const std::shared_ptr<Observable<Piece>>& piece)
    : m_watch(std::move(watch)), m_warnings(new QLabel) {
    m_warnings->setObjectName("puzzle.warnings");
    m_warnings->setProperty("role", "warning");
    m_warnings->setTextFormat(Qt::PlainText);
    m_warnings->setWordWrap(true);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(6, 0, 6, 6);
    body->setSpacing(6);
    body->addWidget(makePieceBar(context, piece));
    body->addWidget(m_warnings);
    body->addWidget(new SolveBar(context, m_watch));
    body->addWidget(makeSolutionList(context, m_watch), 1);

    auto* editing = new QWidget;
    editing->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* rows = new QVBoxLayout(editing);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    rows->addWidget(makeBoardBar(context));
    rows->addLayout(body, 1);

    addWidget(makeEmptyState(tr("This level is not a box-pushing puzzle."),
                             context.actions.find("level.newPuzzle")));
    addWidget(editing);
    listen(m_watch->changed, this, [this] { showWarnings(); });
    showWarnings();
}

void PuzzlePanel::showWarnings() {
    setCurrentIndex(m_watch->isPuzzle() ? 1 : 0);
    QStringList lines;
    if (!m_watch->board()) {
        lines << toQt(m_watch->board().error().message());
    }
    for (const BoardProblem& problem : m_watch->problems()) {
        lines << translated(problem.text);
    }
    m_warnings->setText(lines.join('\n'));
    m_warnings->setVisible(!lines.empty());
}

} // namespace tilestride::ui
