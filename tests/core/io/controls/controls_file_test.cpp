#include "core/io/controls/controls_file.h"
#include "core/io/controls/controls_toml.h"
#include "core/io/file/game_folder.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {
namespace {

constexpr std::string_view everyKindOfControl =
    "# Mine\n"
    "[controls.actions.pause]\n"
    "combinations = [[{ key = 'p' }]]\n"
    "[controls.actions.'fire \"é\"']\n"
    "combinations = [\n"
    "    [{ key = 'ShiftLeft' }, { mouse_button = 'Right' }],\n"
    "    [{ mouse_button = 0 }],\n"
    "    [{ controller = { id = 1, button = 2 } }, { controller = { axis = 5, direction = 1 } }],\n"
    "]\n"
    "[controls.axes.aim]\n"
    "negative = { key = 'Q' }\n"
    "positive = { key = 'E' }\n"
    "controller_axis = { id = 1, axis = 2, invert = true, dead_zone = 0.1 }\n";

} // namespace

class ControlsFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileIsPutOverTheDefaults() {
        Controls expected = defaultControls();
        expected.actions["pause"] = {{{KeyButton{"P"}}}, true};
        expected.actions["fire \"é\""].combinations = {
            {KeyButton{"ShiftLeft"}, MouseInput::Right},
            {MouseInput::Left},
            {ControllerButton{1, 2}, AxisPush{{0, 5}, 1}}};
        expected.axes["aim"] = {KeyButton{"Q"}, KeyButton{"E"}, StickBinding{{1, 2}, true, 0.1}};
        const ScratchFolder folder;
        QVERIFY(!loadControls(folder.path()).mistake);
        folder.write("controls.toml", everyKindOfControl);
        QCOMPARE(loadControls(folder.path()).controls, expected);

        const QString windows = QString::fromUtf8(everyKindOfControl).replace("\n", "\r\n");
        folder.write("controls.toml", "\xEF\xBB\xBF" + windows.toStdString());
        QCOMPARE(loadControls(folder.path()).controls, expected);
    }

    void whatIsWrittenReadsBack() {
        Controls controls = parseControls(everyKindOfControl, defaultControls()).value();
        controls.actions["restart"] = {};
        controls.axes["move_y"] = {};
        const ScratchFolder folder;
        QVERIFY(saveControls(controls, folder.path("a.game")));
        QCOMPARE(loadControls(folder.path("a.game")).controls, controls);
        QVERIFY(folder.read("a.game/controls.toml").find("jump") == std::string::npos);
        QVERIFY(saveControls(defaultControls(), folder.path("a.game")));
        QVERIFY(!loadControls(folder.path("a.game")).mistake);
        QCOMPARE(loadControls(folder.path("a.game")).controls, defaultControls());
    }

    void aMistakeIsReportedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const auto action = [](const char* text, const char* cause) {
            QTest::newRow(text) << QString("[controls.actions.jump]\n") + text << cause;
        };
        action("once = = true", "parsing");
        action("once = 1", "true or false");
        action("onec = true", "onec");
        action("combinations = 3", "a list");
        action("combinations = [{ key = 'Z' }]", "a chord must be");
        action("combinations = [[]]", "at least one");
        action("combinations = [['Z']]", "a button must be");
        action("combinations = [[{ key = 'Spaec' }]]", "Spaec");
        action("combinations = [[{ key = 1 }]]", "in quotes");
        action("combinations = [[{ key = 'Z', mouse_button = 0 }]]", "just one");
        action("combinations = [[{ mouse_button = 9 }]]", "Middle");
        action("combinations = [[{ controller = { id = 0 } }]]", "button is missing");
        action("combinations = [[{ controller = { button = -1 } }]]", "0 to 255");
        action("combinations = [[{ controller = { axis = 0, direction = 0 } }]]", "-1 or 1");
        action("[controls.action.left]", "\"action\"");
        action("[controls.axes.x]\nnegative = { key = 'A' }", "both");
        QTest::newRow("dead zone")
            << "[controls.axes.x]\ncontroller_axis = { axis = 0, dead_zone = nan }"
            << "under 1";
    }

    void aMistakeIsReportedWithItsLine() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const ScratchFolder folder;
        const auto file =
            folder.write("controls.toml", "[controls.actions.mine]\n" + text.toStdString());
        const LoadedControls loaded = loadControls(folder.path());
        QCOMPARE(loaded.controls, defaultControls());
        const Error mistake = loaded.mistake.value_or(Error{});
        QCOMPARE(mistake.file, file);
        QCOMPARE(mistake.place, "line 3");
        QVERIFY2(QString::fromStdString(mistake.cause).contains(cause), mistake.cause.c_str());
    }

    void aFileWithAMistakeIsNeverLost() {
        const ScratchFolder folder;
        folder.write("controls.toml", "broken");
        folder.write("controls.toml.bak", "older");
        QVERIFY(!saveControls(defaultControls(), folder.path()));
        QCOMPARE(folder.read("controls.toml"), "broken");
        QVERIFY(saveControls(defaultControls(), folder.path(), BrokenControls::BackUpAndReplace));
        QVERIFY(!loadControls(folder.path()).mistake);
        QCOMPARE(folder.read("controls.toml.bak"), "older");
        QCOMPARE(folder.read("controls.toml.bak 2"), "broken");
    }

    void savingWhatTheFileSaysKeepsItsComments() {
        const ScratchFolder folder;
        folder.write("controls.toml", everyKindOfControl);
        QVERIFY(saveControls(loadControls(folder.path()).controls, folder.path()));
        QCOMPARE(folder.read("controls.toml"), everyKindOfControl);
    }

    void theGameFolderIsCopiedWhole() {
        const ScratchFolder folder;
        folder.write("a.game/screens/pause.json", "{}");
        folder.write("a.game/controls.toml", "# a");
        folder.write("b.v2.game/controls.toml", "# b");
        QVERIFY(copyGameFolder(folder.path("a.stride"), folder.path("b.v2.stride")));
        QCOMPARE(folder.read("b.v2.game/screens/pause.json"), "{}");
        QCOMPARE(folder.read("b.v2.game/controls.toml"), "# a");
        QCOMPARE(folder.read("b.v2.game/controls.toml.bak"), "# b");
    }
};

TILESTRIDE_TEST(ControlsFileTest)

} // namespace tilestride::test

#include "controls_file_test.moc"
