#include "core/edit/ops/replay_ops.h"
#include "core/io/native/project_files.h"
#include "core/io/sokoban/board_text.h"
#include "core/play/sokoban/board_analysis.h"
#include "core/play/sokoban/lurd.h"
#include "core/scene/level_scene.h"
#include "core/tools/paint/inks/board_tools.h"
#include "core/tools/paint/paint_tools.h"
#include "tests/support/paths.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {
namespace {

/// The paint tools on a new puzzle level.
struct BoardBench : ToolDriver {
    BoardBench() {
        addBoardTools(tools, workspace, piece);
        LevelId made;
        workspace.document.edit("Add", [&](Project& draft) {
            made = addPuzzleBeside(draft, {}, workspace.document.ids());
        });
        workspace.level.set(made);
    }

    void paint(Piece chosen, Point from, Point to) {
        piece->set(chosen);
        drag({at(from), at(to)});
    }
    Board board() const { return boardOf(level()).value(); }

    std::shared_ptr<Observable<Piece>> piece = std::make_shared<Observable<Piece>>();
};

Project cratesPack() {
    return loadProject(sourcePath("resources/samples/crates/crates.stride")).value().project;
}

} // namespace

class BoardEditingTest : public QObject {
    Q_OBJECT

private slots:
    void eachGestureIsOneStep() {
        BoardBench bench;
        const Board before = bench.board();
        QVERIFY(boardProblems(before).empty());
        bench.paint(Piece::Goal, {2, 3}, {4, 3});
        bench.paint(Piece::Player, {1, 1}, {6, 3});
        bench.use(tool::shapes);
        bench.paint(Piece::Wall, {1, 4}, {30, 4});
        bench.use(tool::fill);
        bench.paint(Piece::Box, {1, 5}, {1, 5});
        bench.use(tool::eraser);
        bench.paint(Piece::Box, {2, 5}, {3, 5});
        QCOMPARE(boardText(bench.board()), "#########\n"
                                           "#       #\n"
                                           "#       #\n"
                                           "# ..* + #\n"
                                           "#########\n"
                                           "#$  $$$$#\n"
                                           "#########\n");
        QCOMPARE(bench.steps(), 6U);
        bench.workspace.document.moveInHistory(1);
        QVERIFY(bench.board() == before);
    }

    void rightClickPicksAndEscapeCancels() {
        BoardBench bench;
        const Board before = bench.board();
        bench.drag({bench.at({4, 3})}, {}, PointerButton::Right);
        QVERIFY(**bench.piece == Piece::Box);
        bench.hold({bench.at({1, 1}), bench.at({5, 1})});
        QCOMPARE(bench.board().cellsWith(flag::box).size(), 6U);
        bench.tools.key(ToolKey::Escape, {});
        QVERIFY(bench.board() == before);
    }

    void aLevelTooLargeStaysAPlatformer() {
        IdSource ids(1);
        Level level;
        level.size = {Board::maxSide + 1, 4};
        setLevelMode(level, LevelMode::Sokoban, ids);
        QVERIFY(!placedBoard(level));
        level.size.width = Board::maxSide;
        setLevelMode(level, LevelMode::Sokoban, ids);
        QVERIFY(placedBoard(level));
    }

    void everySampleIsWonHoweverItIsTurned() {
        const Project pack = cratesPack();
        QCOMPARE(pack.levels.size(), 10U);
        for (Level level : pack.levels) {
            QVERIFY2(boardProblems(boardOf(level).value()).empty(), level.name.c_str());
            QVERIFY2(wins(boardOf(level).value(), level.replays.at(0).inputs), level.name.c_str());
            using enum StampTurn;
            for (const StampTurn turn :
                 {Clockwise, FlipHorizontally, Anticlockwise, FlipVertically}) {
                turnBoard(level, turn);
                QVERIFY(wins(boardOf(level).value(), level.replays.at(0).inputs));
            }
        }
    }

    void aSolutionIsKeptOnce() {
        const BoardBench bench;
        Level level = bench.level();
        for (const char* moves : {"rR", "", "rR", "dR"}) {
            addReplayOnce(bench.workspace.project(), level, "Solver", moves);
        }
        QCOMPARE(level.replays.size(), 2U);
        QCOMPARE(level.replays[0].inputs, "rR");
        QCOMPARE(level.replays[1].inputs, "dR");
    }

    void theSkinDressesItsPartsAndMayDangle() {
        const BoardBench bench;
        Project project = bench.workspace.project();
        project.skin.set("box", {smallTile(1).tile});
        project.skin.set("wall", {ClipId{0x7777}});
        std::vector<RectF> pictures;
        const DrawList list = drawLevel(project, bench.level());
        for (const DrawItem& item : list.items) {
            if (const auto* picture = std::get_if<PictureItem>(&item.content)) {
                pictures.push_back(picture->box);
            }
        }
        QVERIFY(pictures == (std::vector<RectF>{{128, 96, 32, 32}}));
    }
};

TILESTRIDE_TEST(BoardEditingTest)

} // namespace tilestride::test

#include "board_editing_test.moc"
