#include "core/io/sokoban/board_text.h"
#include "core/play/sokoban/board_analysis.h"
#include "core/play/sokoban/lurd.h"
#include "core/solve/sokoban/charted_board.h"
#include "core/solve/sokoban/search/feature_search.h"
#include "core/solve/sokoban/search/plain_search.h"
#include "core/solve/sokoban/solver.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

#include <bit>
#include <unordered_set>

namespace tilestride::test {
namespace {

constexpr std::chrono::minutes ampleTime{4};

Board walledRoom(Size size) {
    Board board(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            board.set({x, y}, Rect::at({}, size).grown(-1).contains({x, y}) ? 0 : flag::wall);
        }
    }
    return board;
}

Board smallRandomBoard(Dice& dice) {
    Board board = walledRoom({dice.between(6, 7), dice.between(6, 7)});
    const Rect room = Rect::at({}, board.size()).grown(-1);
    const auto scatter = [&](CellFlags what, int count, const Rect& area, CellFlags avoided) {
        for (int tries = 0; count > 0 && tries < 100; ++tries) {
            if (const Point cell = dice.pointIn(area); !board.has(cell, avoided)) {
                board.add(cell, what);
                --count;
            }
        }
    };
    const int boxes = dice.between(1, 3);
    // Most boxes that start by a wall are plainly lost.
    scatter(flag::box, boxes, dice.oneIn(5) ? room : room.grown(-1), flag::box);
    scatter(flag::goal, boxes, room, flag::goal);
    scatter(flag::player, 1, room, flag::box);
    scatter(flag::wall, dice.between(0, 5), room, flag::all);
    return board;
}

/// Tries every move in every position of a walled board of at most 56 cells, a bit for each.
bool winsByTryingAll(const Board& board) {
    const auto bitsWith = [&](CellFlags flags) {
        std::uint64_t bits = 0;
        for (const Point cell : board.cellsWith(flags)) {
            bits |= std::uint64_t{1} << (cell.y * board.width() + cell.x);
        }
        return bits;
    };
    const std::uint64_t walls = bitsWith(flag::wall);
    const std::uint64_t goals = bitsWith(flag::goal);
    std::unordered_set<std::uint64_t> seen;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> pending{
        {bitsWith(flag::player), bitsWith(flag::box)}};
    while (!pending.empty() && (goals == 0 || pending.back().second != goals)) {
        const auto [player, boxes] = pending.back();
        pending.pop_back();
        if (!seen.insert(boxes << 8 | std::countr_zero(player)).second) {
            continue;
        }
        for (const int step : {-1, 1, -board.width(), board.width()}) {
            const std::uint64_t next = std::rotl(player, step);
            const std::uint64_t beyond = std::rotl(next, step);
            if ((next & (walls | boxes)) == 0) {
                pending.emplace_back(next, boxes);
            } else if ((next & boxes) != 0 && (beyond & (walls | boxes)) == 0) {
                pending.emplace_back(next, boxes ^ next ^ beyond);
            }
        }
    }
    return !pending.empty();
}

/// Whether one kind of search, with only the other way's first positions to meet, wins the board.
template <class Kind, class... Extras>
bool winsAlone(const Board& board, solving::Way way, Extras... extras) {
    Puzzle puzzle = Puzzle::start(board).value();
    const auto chart = solving::ChartedBoard::of(puzzle).value();
    if (puzzle.isWon() || !chart.isBalanced() || chart.maze().goals.empty()) {
        return puzzle.isWon();
    }
    const solving::Budget budget(ampleTime, {});
    solving::Pruner pruner(chart.maze(), way);
    solving::Pruner otherPruner(chart.maze(), reversed(way));
    const solving::PlainSearch other(otherPruner, budget);
    Kind search(pruner, budget, extras...);
    search.watchFor(other);
    while (!search.solution() && search.advance()) {
    }
    chart.play(puzzle, search.solution().value_or(solving::Pushes{}), budget);
    return puzzle.isWon();
}

/// Too many boxes to be solved in a few turns.
Board crowdedWarehouse(int side) {
    Board board = walledRoom({side, side});
    for (int y = 2; y < side - 2; y += 2) {
        for (int x = 2; x < side / 2 - 1; x += 2) {
            board.add({x, y}, flag::box);
            board.add({x + side / 2, y}, flag::goal);
        }
    }
    board.add({1, 1}, flag::player);
    return board;
}

} // namespace

class PuzzleSolverTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAgreeWithTryingEverything() {
        using solving::Way;
        constexpr int boards = 100;
        int beatable = 0;
        for (int seed = 1; seed <= boards; ++seed) {
            Dice dice(seed);
            const Board board = smallRandomBoard(dice);
            const std::string text = boardText(board);
            const bool expected = winsByTryingAll(playedPart(board));
            beatable += expected ? 1 : 0;
            const SolveResult result = solvePuzzle(board, {.timeLimit = ampleTime});
            QVERIFY2(result.verdict == (expected ? Verdict::Beatable : Verdict::Impossible),
                     text.c_str());
            QVERIFY2(wins(board, result.moves) == expected, text.c_str());
            for (const Way way : {Way::Push, Way::Pull}) {
                QVERIFY2(winsAlone<solving::PlainSearch>(board, way) == expected, text.c_str());
                QVERIFY2(winsAlone<solving::FeatureSearch>(board, way, solving::Exits::Single) ==
                             expected,
                         text.c_str());
            }
        }
        QVERIFY(beatable > boards / 5 && beatable < boards * 4 / 5);
    }

    void oddBoardsGetAVerdict_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Verdict>("verdict");
        QTest::newRow("won already") << "#@*#" << Verdict::Beatable;
        QTest::newRow("no walls above or below") << "#@$ .#" << Verdict::Beatable;
        QTest::newRow("a walled-off box") << "#@$.#$#" << Verdict::Beatable;
        QTest::newRow("a spare goal") << "#@$..#" << Verdict::Impossible;
    }
    void oddBoardsGetAVerdict() {
        QFETCH(QString, text);
        QFETCH(Verdict, verdict);
        QCOMPARE(solvePuzzle(readBoard(text.toStdString()).value()).verdict, verdict);
    }

    void needsAPlayerAndABox() {
        Board board = walledRoom({4, 4});
        QCOMPARE(solvePuzzle(board).verdict, Verdict::Unknown);
        board.add({1, 1}, flag::player);
        QCOMPARE(solvePuzzle(board).verdict, Verdict::Impossible);
    }

    void solvesOnTheLargestBoard() {
        Board board = walledRoom({Board::maxSide, Board::maxSide});
        board.add({99, 100}, flag::player);
        board.add({100, 100}, flag::box);
        board.add({103, 102}, flag::goal);
        QVERIFY(wins(board, solvePuzzle(board, {.timeLimit = ampleTime}).moves));
    }

    void eachLimitGivesUnknown() {
        const Board board = crowdedWarehouse(Board::maxSide);
        QCOMPARE(solvePuzzle(board, {.timeLimit = std::chrono::milliseconds(20)}).verdict,
                 Verdict::Unknown);
        QCOMPARE(solvePuzzle(board, {.timeLimit = ampleTime, .memoryLimit = 200'000}).verdict,
                 Verdict::Unknown);
    }

    void stopsWhenAsked() {
        std::stop_source source;
        int reports = 0;
        const auto cancel = [&](const SolveProgress&) {
            ++reports;
            source.request_stop();
        };
        const SolveOptions options{.stop = source.get_token(), .onProgress = cancel};
        QCOMPARE(solvePuzzle(crowdedWarehouse(20), options).verdict, Verdict::Unknown);
        QCOMPARE(reports, 1);
    }
};

TILESTRIDE_TEST(PuzzleSolverTest)

} // namespace tilestride::test

#include "puzzle_solver_test.moc"
