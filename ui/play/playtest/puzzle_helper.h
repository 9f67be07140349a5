#pragma once

#include "core/play/sokoban/board.h"
#include "ui/kit/context/editor_context.h"
#include "ui/kit/tasks/quiet_worker.h"

namespace tilestride {
struct SolveResult;
}

namespace tilestride::ui {

class PlayHost;

/// Solves the puzzle in play from its present position, on another thread.
class PuzzleHelper : public QObject {
    Q_OBJECT

public:
    enum class Help {
        /// Makes the moves up to and with the next push.
        Hint,
        /// Shows the rest as a replay.
        Solution
    };

    PuzzleHelper(EditorContext& context, PlayHost& host);

    bool canHelp() const;
    void ask(Help help);
    void cancel();
    bool isSearching() const { return m_asked.has_value(); }

signals:
    /// How the search goes, or how it ended. Empty when there is nothing to say.
    void statusChanged(const QString& text);

private:
    void dropIfMoved();
    void takeResult(const SolveResult& result);
    void give(Help help);
    void report(const QString& text);

    EditorContext& m_context;
    PlayHost& m_host;
    std::optional<Help> m_asked;
    /// The position that the search, or the last status message, is about.
    std::optional<Board> m_position;
    /// The last solution and where it begins. Hints keep to it, so they never lead in a circle.
    std::optional<Board> m_solved;
    std::string m_solution;
    QuietWorker m_worker{this};
};

/// Hint, Solve and Stop Solving in the Play menu.
void addPuzzleHelpActions(EditorContext& context, PuzzleHelper& helper);

} // namespace tilestride::ui
