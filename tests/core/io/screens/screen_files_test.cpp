#include "core/io/records/records_file.h"
#include "tests/core/scene/game/game_driver.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ScreenFilesTest : public QObject {
    Q_OBJECT

    /// `entity` has single quotes for double ones.
    static std::string screenWith(std::string entity) {
        std::ranges::replace(entity, '\'', '"');
        return "{\"format\": 1,\n\"entities\": [" + entity + "]}";
    }

private slots:
    void aProjectOverridesOneScreen() {
        const ScratchFolder folder;
        folder.write("screens/main_menu.json",
                     screenWith("{'box': [0, 0, 99, 30], 'label': {'text': '{{Go} {pack}'}, "
                                "'button': {'command': 'play'}}"));
        Warnings warnings;
        GameDriver player(shortCourse(), loadScreens(folder.path(), warnings));
        QVERIFY(warnings.empty());
        player.click("{Go} Course");
        player.tap("Escape");
        QVERIFY(player.shows("Paused"));
    }

    void aMistakeIsPlacedAndTheBuiltInScreenServes() {
        const std::vector<std::pair<std::string, std::string>> mistakes{
            {"{'box': ", "line 2"},
            {"{}", "entities[0]"},
            {"{'box': [0, 0, 0, 5]}", "entities[0].box"},
            {"{'box': [0, 0, 5, 5], 'lable': {}}", "entities[0].lable"},
            {"{'box': [0, 0, 5, 5], 'shownIf': '!wone'}", "entities[0].shownIf"},
            {"{'box': [0, 0, 5, 5], 'label': {'text': '{lives}'}}", "entities[0].label.text"},
            {"{'box': [0, 0, 5, 5], 'panel': {'color': 'red'}}", "entities[0].panel.color"},
            {"{'box': [0, 0, 5, 5], 'button': {'command': 'fly'}}", "entities[0].button.command"},
            {"{'box': [0, 0, 5, 5], 'list': {'of': 'packs', 'rows': 0}}", "entities[0].list.rows"}};
        for (const auto& [entity, place] : mistakes) {
            const ScratchFolder folder;
            const auto file = folder.write("screens/main_menu.json", screenWith(entity));
            Warnings warnings;
            const GameDriver player(shortCourse(), loadScreens(folder.path(), warnings));
            QCOMPARE(warnings.size(), 1U);
            QVERIFY(warnings[0].file == file);
            QVERIFY2(warnings[0].place.starts_with(place), warnings[0].message().c_str());
            QVERIFY(player.shows("Play"));
        }
    }

    void writingTheScreensOverwritesNothing() {
        const ScratchFolder folder;
        folder.write("a.game/screens/pause.json", screenWith(""));
        QVERIFY(writeBuiltInScreens(folder.path("a.game")));
        QVERIFY(writeBuiltInScreens(folder.path("a.game")));
        QCOMPARE(folder.read("a.game/screens/pause.json"), screenWith(""));
        QVERIFY(folder.read("a.game/screens/play.json").find("{time}") != std::string::npos);
        Warnings warnings;
        loadScreens(folder.path("a.game"), warnings);
        QVERIFY(warnings.empty());
        QVERIFY(!writeBuiltInScreens(folder.write("b.game", "a file")));
    }

    void recordsSurviveAndTwoGamesMerge() {
        const ScratchFolder folder;
        const auto file = folder.path("data/records.json");
        QVERIFY(loadRecords(file).value() == Records{});
        Records first;
        first.enter("\"Ä\"", LevelId{7}, {50, "50 R\n"});
        Records second;
        second.enter("\"Ä\"", LevelId{7}, {40, "40 RJ\n"});
        QVERIFY(saveRecords(file, first) && saveRecords(file, second));
        first.enter("\"Ä\"", LevelId{7}, {40, "40 RJ\n"});
        QVERIFY(loadRecords(file).value() == first);
    }

    void aBrokenRecordsFileIsLeftAlone() {
        for (const char* text : {"{\"format\": 1, \"rec", "{\"format\": 2, \"records\": []}"}) {
            const ScratchFolder folder;
            const auto file = folder.write("records.json", text);
            QVERIFY(loadRecords(file).error().file == file);
            QVERIFY(!saveRecords(file, {}));
            QCOMPARE(folder.read("records.json"), std::string(text));
        }
    }

    void aFullTableDropsStaleRecordsFirst() {
        Records records;
        for (int score = 12; score > 0; --score) {
            records.enter("", LevelId{1}, {score, ""});
        }
        QCOMPARE(records.of("", LevelId{1}).back().score, 10);
        records.enter("", LevelId{1}, {99, ""},
                      [](const HighScore& old) { return old.score == 1; });
        QCOMPARE(records.of("", LevelId{1}).front().score, 2);
        QCOMPARE(records.of("", LevelId{1}).back().score, 99);
    }
};

TILESTRIDE_TEST(ScreenFilesTest)

} // namespace tilestride::test

#include "screen_files_test.moc"
