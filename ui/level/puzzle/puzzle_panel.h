#pragma once

#include "core/edit/ops/board_ops.h"
#include "core/tools/paint/inks/board_watch.h"
#include "ui/kit/context/editor_context.h"

#include <QStackedWidget>

class QLabel;

namespace tilestride::ui {

/// The pieces, the board's commands, its warnings, the solver and the solutions.
class PuzzlePanel : public QStackedWidget {
    Q_OBJECT

public:
    PuzzlePanel(EditorContext& context, std::shared_ptr<const BoardWatch> watch,
                const std::shared_ptr<Observable<Piece>>& piece);

private:
    void showWarnings();

    std::shared_ptr<const BoardWatch> m_watch;
    QLabel* m_warnings;
};

} // namespace tilestride::ui
