#include "core/io/sokoban/board_text.h"
#include "core/play/sokoban/board_analysis.h"
#include "core/play/sokoban/lurd.h"
#include "core/scene/modes/ruleset.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class PuzzleRulesTest : public QObject {
    Q_OBJECT

    using Kind = BoardProblem::Kind;
    using Cells = std::vector<Point>;

    static Board drawn(std::string_view text) { return readBoard(text).value(); }
    static Puzzle started(std::string_view text) { return Puzzle::start(drawn(text)).value(); }
    static std::vector<Kind> problemsOf(std::string_view text) {
        std::vector<Kind> kinds;
        for (const BoardProblem& problem : boardProblems(drawn(text))) {
            kinds.push_back(problem.kind);
        }
        return kinds;
    }

private slots:
    void oneBoxIsPushedAtATime() {
        Puzzle puzzle = started("9#|#@-$-$2.#|9#");
        QCOMPARE(puzzle.move(Direction::Up), MoveKind::Blocked);
        QCOMPARE(puzzle.move(Direction::Right), MoveKind::Walk);
        QCOMPARE(puzzle.move(Direction::Right), MoveKind::Push);
        QCOMPARE(puzzle.move(Direction::Right), MoveKind::Blocked);
        QCOMPARE(puzzle.moves(), "rR");
        QCOMPARE(puzzle.steps(), 2);
        QCOMPARE(puzzle.pushes(), 1);
    }

    void theEdgeOfAnOpenBoardStopsThePlayer() {
        QCOMPARE(started("3#|@$.|3#").move(Direction::Left), MoveKind::Blocked);
    }

    void undoAndRedoRetraceAnyGame() {
        Dice dice(1);
        Puzzle puzzle = started("7#|#5-#|#-$*$-#|#-.@.-#|#5-#|7#");
        std::vector<Board> seen{puzzle.board()};
        for (int i = 0; i < 300; ++i) {
            if (puzzle.move(dice.pick(allDirections)) != MoveKind::Blocked) {
                seen.push_back(puzzle.board());
            }
        }
        puzzle.restart();
        QCOMPARE(puzzle.pushes(), 0);
        for (const Board& board : seen) {
            QVERIFY(puzzle.board() == board);
            QCOMPARE(puzzle.boxesOnGoals(), Puzzle::start(board).value().boxesOnGoals());
            puzzle.redo();
        }
        QVERIFY(!puzzle.canRedo());
    }

    void anotherMoveForgetsWhatWasUndone() {
        Puzzle puzzle = started("7#|#-@-$.#|7#");
        puzzle.move(Direction::Right);
        puzzle.undo();
        puzzle.move(Direction::Left);
        QVERIFY(!puzzle.canRedo());
        QCOMPARE(puzzle.moves(), "l");
    }

    void aWalkGoesRoundBoxes() {
        const Puzzle puzzle = started("5#|#@$.#|#3-#|5#");
        QCOMPARE(puzzle.pathTo({3, 1}),
                 (std::vector{Direction::Down, Direction::Right, Direction::Right, Direction::Up}));
        QVERIFY(puzzle.pathTo({2, 1}).empty());
        QVERIFY(puzzle.pathTo({-5, 9}).empty());
    }

    void decorationCountsForNothing() {
        for (const char* text : {"5#-$|#@$.#-$|5#.", "7#|#@$.#$#|7#", "5#|#@$.#|#*3#|#*|-$"}) {
            QVERIFY2(wins(drawn(text), "R"), text);
            QVERIFY2(problemsOf(text).empty(), text);
        }
        QVERIFY(!wins(drawn("8#|#@$2.#$#|8#"), "R"));
        QVERIFY(!wins(drawn("6#|#@#$.#|6#"), ""));
    }

    void eachProblemIsFound() {
        QCOMPARE(problemsOf("6#|#-$-.#|6#"), std::vector{Kind::NoPlayer});
        QCOMPARE(problemsOf("6#|#@$.@#|6#"), std::vector{Kind::ManyPlayers});
        QCOMPARE(problemsOf("6#|#@$2.#|6#"), std::vector{Kind::Unequal});
        QCOMPARE(problemsOf("3#|#@#|3#"), std::vector{Kind::NoBoxes});
        QCOMPARE(problemsOf("5#|#@.$#|5#"), std::vector{Kind::StuckBox});
        QCOMPARE(problemsOf("8#|#@2$2.-#|8#"), std::vector{Kind::StuckBox});
        QCOMPARE(boardProblems(drawn("5#|#@$.#|#-3#")).at(0).cells, (Cells{{1, 2}}));
    }

    void whatIsShutOffIsNotMiscounted() {
        const BoardProblem goal = boardProblems(drawn("6#|#4-#|#@$*2#|#.$*2#|#-#-.#|6#")).at(0);
        QCOMPARE(goal.text, "A goal is shut off, which leaves a box without one");
        QCOMPARE(goal.cells, (Cells{{4, 4}}));
        const BoardProblem box = boardProblems(drawn("8#|#@$2.#$#|8#")).at(0);
        QCOMPARE(box.text, "A box is shut off, which leaves a goal without one");
        QCOMPARE(box.cells, (Cells{{6, 1}}));
        QCOMPARE(boardProblems(drawn("6#|#@$2.#|6#")).at(0).text,
                 "There are more goals than boxes");
    }

    void floorExteriorAndDeadSquares() {
        const Board board = drawn("-6#|2#@$.-#|-6#");
        QCOMPARE(exteriorOf(board).cells(), (Cells{{0, 0}, {0, 2}}));
        QCOMPARE(floorOf(board).cells().size(), 4U);
        QCOMPARE(deadSquares(board).cells(), (Cells{{2, 1}, {5, 1}}));
    }

    void movesMayBeCountedAndWrapped() {
        QCOMPARE(parseMoves("2(2l U)1\r\n1r").value(), parseMoves("llullurrrrrrrrrrr").value());
        QCOMPARE(parseMoves("ll\nrx").error().place, "line 2");
        for (const char* bad : {"3", "(l", "l)", "0l", "99999999999999999999999l", "9999(9999l)"}) {
            QVERIFY2(!parseMoves(bad), bad);
        }
    }

    void aTraceEndsAtTheWin() {
        IdSource ids(1);
        const Level level = makePuzzleLevel(ids, "One", drawn("7#|#@$-.-#|7#"));
        const Trace trace = playInputs({}, level, "urlrrr").value();
        QCOMPARE(trace.csv, "step,state,x,y\n1,blocked,1,1\n2,push,2,1\n3,walk,1,1\n"
                            "4,walk,2,1\n5,won,3,1\n");
        QVERIFY(trace.won);
    }
};

TILESTRIDE_TEST(PuzzleRulesTest)

} // namespace tilestride::test

#include "puzzle_rules_test.moc"
