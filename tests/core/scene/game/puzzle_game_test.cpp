#include "core/io/records/records_file.h"
#include "core/scene/modes/sokoban/puzzle_session.h"
#include "tests/core/scene/game/game_driver.h"
#include "tests/core/scene/game/puzzle_pack.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

#include <QTest>

namespace tilestride::test {

class PuzzleGameTest : public QObject {
    Q_OBJECT

    struct Pusher : GameDriver {
        explicit Pusher(const Project& project = puzzlePack(), Records records = {})
            : GameDriver(project) {
            game = Game(project, defaultControls(), builtInScreens(), std::move(records));
            QVERIFY(game.startLevel(project.levels[0].id));
        }
        /// All within one tick.
        void burst(std::initializer_list<const char*> keys) {
            for (const char* key : keys) {
                hold(key, 0);
            }
            wait(30);
        }
        std::string moves() const { return game.puzzle()->puzzle().moves(); }
    };

    static Project withCell(Point cell, CellFlags flags) {
        Project project = puzzlePack();
        Level& level = *project.levels.edit(project.levels[0].id);
        Board board = boardOf(level).value();
        board.set(cell, flags);
        setBoard(level, board);
        return project;
    }

private slots:
    void tapsWithinATickAllCountInOrder() {
        Pusher player;
        player.burst({"Right", "R", "Down", "Right", "Right", "Left", "Z", "Z", "Y"});
        QCOMPARE(player.moves(), "drr");
        QVERIFY(player.shows("1/2") && player.shows("0/1") && player.shows("3"));
    }

    void aHeldKeyRepeatsOnlyWithShift() {
        Pusher player;
        player.tap("Down");
        player.hold("Right", 60);
        QCOMPARE(player.moves(), "dr");
        player.game.input().press(KeyButton{"ShiftLeft"});
        player.hold("Right", 60);
        QCOMPARE(player.moves(), "drrrr");
    }

    void aClickWalksRoundTheBox() {
        Pusher player;
        const Shot shot = player.game.puzzle()->shot(player.screen);
        player.game.click((Vec2{4.5, 1.5} * 32 - shot.area.origin()) * shot.scale, player.screen);
        player.wait(60);
        QCOMPARE(player.game.puzzle()->puzzle().player(), (Point{4, 1}));
        QCOMPARE(player.game.puzzle()->puzzle().pushes(), 0);
    }

    void progressAndItsUndoSurviveARestart() {
        Pusher player;
        player.burst({"Right", "Right"});
        QVERIFY(player.shows("*"));
        player.tap("K");
        QVERIFY(!player.shows("*"));
        player.burst({"Down", "N"});
        QCOMPARE(player.moves(), "");

        const ScratchFolder folder;
        QVERIFY(saveRecords(folder.path("r.json"), player.game.records()));
        const Records stored = loadRecords(folder.path("r.json")).value();
        Pusher later(puzzlePack(), stored);
        QCOMPARE(later.moves(), "rRd");
        later.tap("Z", 2);
        QCOMPARE(later.moves(), "r");
        QCOMPARE(Pusher(withCell({3, 2}, flag::wall), stored).moves(), "rR");
        QCOMPARE(Pusher(withCell({3, 1}, 0), stored).moves(), "r");

        later.burst({"R", "K"});
        QVERIFY(saveRecords(folder.path("r.json"), later.game.records()));
        QVERIFY(loadRecords(folder.path("r.json"))->progress.empty());
    }

    void anEditCutsTheMovesUntilItIsUndone() {
        Pusher player;
        player.burst({"Down", "Right", "Right"});
        QVERIFY(player.game.follow(withCell({2, 2}, flag::wall)));
        QCOMPARE(player.moves(), "d");
        QVERIFY(!player.game.follow(withCell({1, 1}, 0)));
        QVERIFY(player.game.follow(puzzlePack()));
        QCOMPARE(player.moves(), "drr");
    }

    void onlyFewerStepsAskForAName() {
        Pusher player;
        player.burst({"Down", "Up", "Right", "Right", "Right", "Left"});
        QVERIFY(player.game.wantsText());
        player.game.type("Zoëé\b");
        player.tap("Enter");
        QVERIFY(player.shows("Level complete") && player.shows("5 steps"));
        player.click("Retry");
        player.burst({"Down", "Up", "Right", "Right", "Right"});
        QVERIFY(player.isAt(ScreenKind::Complete));
        player.click("Retry");
        player.burst({"Right", "Right", "Right"});
        player.click("OK");

        const ScratchFolder folder;
        QVERIFY(saveRecords(folder.path("r.json"), player.game.records()));
        const Records stored = loadRecords(folder.path("r.json")).value();
        QVERIFY(std::ranges::equal(stored.of("Pack", player.game.level()),
                                   std::vector<HighScore>{{3, "rRR", "Zoë"}, {5, "durRR", "Zoë"}}));
    }

    void helpSetsNoRecordUntilTheLevelIsBegunAgain() {
        Pusher player;
        player.game.puzzle()->noteHelp();
        player.burst({"Right", "Right", "K"});
        const ScratchFolder folder;
        QVERIFY(saveRecords(folder.path("r.json"), player.game.records()));
        QVERIFY(saveRecords(folder.path("r.json"), {}));

        Pusher later(puzzlePack(), loadRecords(folder.path("r.json")).value());
        later.burst({"Right"});
        QVERIFY(later.isAt(ScreenKind::Complete) && later.shows("A win with help sets no record."));
        QVERIFY(later.game.records().of("Pack", later.game.level()).empty());
        later.click("Retry");
        later.burst({"Y", "Y", "Y"});
        QCOMPARE(later.moves(), "");
        later.burst({"Right", "Right", "Right"});
        QCOMPARE(later.game.records().of("Pack", later.game.level()).size(), 1U);
    }

    void aReplayRunsAndStepsBothWays() {
        Pusher player;
        QVERIFY(player.game.watch(player.game.level(), {"Win", "3r"}));
        player.wait(60);
        QVERIFY(player.shows("Won in 3 steps"));
        player.burst({"Left"});
        QCOMPARE(player.moves(), "rR");
        player.burst({"Down"});
        QCOMPARE(player.moves(), "");
        player.burst({"Right"});
        QCOMPARE(player.moves(), "r");
        QVERIFY(player.game.records().packs.empty());
    }

    void aSolutionThatNoLongerWinsIsMarked() {
        Project project = withCell({4, 1}, flag::wall);
        project.levels.edit(project.levels[0].id)->replays = {{"Old", "rRR"}};
        Pusher player(project);
        player.game.run({.command = Command::ShowReplays});
        QVERIFY(player.shows("Old") && player.shows("does not win"));
    }

    void eachPackKeepsItsOwnProgress() {
        Pusher player;
        Project other = puzzlePack();
        other.name = "Other";
        player.game.addPack(other);
        player.burst({"Down", "C"});
        player.click("Other");
        player.click("Room");
        QCOMPARE(player.game.pack(), 1U);
        QCOMPARE(player.moves(), "");
        QCOMPARE(player.game.records().progress.at({"Pack", player.game.level()}), "d");
    }
};

TILESTRIDE_TEST(PuzzleGameTest)

} // namespace tilestride::test

#include "puzzle_game_test.moc"
