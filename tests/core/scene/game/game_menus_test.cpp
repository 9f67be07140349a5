#include "tests/core/scene/game/game_driver.h"
#include "tests/support/test_suite.h"

#include <random>

namespace tilestride::test {

class GameMenusTest : public QObject {
    Q_OBJECT

private slots:
    void theKeyThatClosesAMenuDoesNotJump() {
        GameDriver player(shortCourse());
        const auto height = [&] { return player.game.session()->world().player.position.y; };
        player.hold("Space", 5);
        const auto ground = player.game.session()->stage().spawn.top;
        QVERIFY(height() == ground);
        player.tap("Escape");
        QVERIFY(player.game.isPaused());
        player.hold("Space", 5);
        QVERIFY(!player.game.isPaused() && height() == ground);
        player.wait(1);
        player.hold("Space", 5);
        QVERIFY(height() < ground);
    }

    void aGamepadWorksTheMenus() {
        GameDriver player(shortCourse());
        const auto push = [&](int button) {
            player.game.input().press(ControllerButton{0, button});
            player.game.input().release(ControllerButton{0, button});
            player.wait(1);
        };
        push(12);
        push(0);
        QVERIFY(player.isAt(ScreenKind::Levels));
        push(1);
        QVERIFY(player.isAt(ScreenKind::MainMenu));
    }

    void thePointerFindsButtonsOnAScreenOfAnyShape() {
        for (const Size screen : {Size{800, 450}, Size{1920, 1080}, Size{400, 900}}) {
            GameDriver player(shortCourse());
            player.screen = screen;
            player.game.pointerMoved(player.placeOf("Replays"), screen);
            player.tap("Enter");
            QVERIFY(player.isAt(ScreenKind::Replays));
            player.click("Back");
            player.click("Quit");
            QVERIFY(player.game.wantsToQuit());
        }
    }

    void whatIsUnavailableIsDimmedAndSkipped() {
        GameDriver player(shortCourse());
        player.click("Play");
        player.walkToGoal();
        QVERIFY(player.isDimmed("Next level") && !player.isDimmed("Retry"));
        player.click("Next level");
        QVERIFY(player.isAt(ScreenKind::Complete));
        player.tap("Down", 4);
        player.tap("Enter");
        QCOMPARE(player.game.session()->world().tick, 0);
        QVERIFY(!player.game.isWatching());
    }

    void aProjectWithNothingToPlaySaysSo() {
        GameDriver player(Project{});
        QVERIFY(player.isDimmed("Play") && player.shows("No level has a player spawn yet"));
        player.tap("Enter");
        QVERIFY(player.shows("This pack has no levels"));
        QVERIFY(!player.game.startLevel(LevelId{1}));
        QVERIFY(player.isAt(ScreenKind::Levels));
    }

    void aPackListsItsLevelsAndTheListScrolls() {
        Project caves = shortCourse();
        caves.name = "Caves";
        for (int i = 1; i <= 20; ++i) {
            addCopyOfLevel(caves, "Cave " + std::to_string(i));
        }
        caves.levels.editAt(1).layers.clear();
        GameDriver player(shortCourse());
        player.game.addPack(caves);
        player.click("Level packs");
        player.click("Caves");
        QVERIFY(player.isDimmed("Cave 1") && !player.shows("Cave 20"));
        player.game.scroll(100);
        QVERIFY(player.shows("Cave 20") && !player.shows("Cave 1"));
        player.game.scroll(-100);
        player.tap("Left");
        player.tap("Down", 10);
        QVERIFY(player.shows("Cave 11"));
        player.tap("Enter");
        QCOMPARE(player.game.pack(), 1U);
        QCOMPARE(player.game.level(), caves.levels[11].id);
        QVERIFY(player.game.follow(Project{}));
        QVERIFY(player.shows("Cave 11"));
    }

    void namesAreShownAsTheyAre() {
        Project project = shortCourse();
        project.levels.editAt(0).name = "<b>{time}</b> {{\n&é";
        GameDriver player(project);
        player.click("Play");
        QVERIFY(player.shows("<b>{time}</b> {{ &é"));
    }

    void thePauseScreenLeavesTheLevelInSight() {
        GameDriver player(shortCourse());
        player.click("Play");
        player.wait(3);
        player.game.setPaused(true);
        player.wait(10);
        player.game.stepTick();
        QCOMPARE(player.game.session()->world().tick, 4);
        const auto pictures = player.game.draw(player.screen);
        QCOMPARE(pictures.size(), 3U);
        QVERIFY(pictures[0].isLevel && pictures[2].fade.alpha > 0 && pictures[2].fade.alpha < 64);
        QVERIFY(player.game.isOnMenu(player.placeOf("Paused"), player.screen));
        QVERIFY(!player.game.isOnMenu({400, 225}, player.screen));
    }

    void noSequenceOfCommandsLeavesTheGameWithoutAScreen() {
        Project project = shortCourse();
        addCopyOfLevel(project, "Second").replays = {{"Win", "99 R"}, {"Broken", "?"}};
        GameDriver player(project);
        constexpr std::array keys{"Up", "Down", "Left", "Right", "Enter", "Escape", "R"};
        for (unsigned seed = 0; seed < 3; ++seed) {
            std::mt19937 random(seed);
            for (int i = 0; i < 300; ++i) {
                player.game.run({static_cast<Command>(random() % commandNames.size())});
                player.hold(keys.at(random() % keys.size()), random() % 4 == 0 ? 70 : 1);
                player.game.scroll(static_cast<int>(random() % 5) - 2);
                if (random() % 10 == 0) {
                    std::ignore = player.game.follow(random() % 3 == 0 ? Project{} : project);
                    player.game.stepTick();
                }
                QVERIFY(!player.game.draw(player.screen).back().list.items.empty());
            }
        }
    }
};

TILESTRIDE_TEST(GameMenusTest)

} // namespace tilestride::test

#include "game_menus_test.moc"
