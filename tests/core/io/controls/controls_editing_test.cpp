#include "core/io/controls/controls_file.h"
#include "core/io/controls/controls_toml.h"
#include "tests/support/dice.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class ControlsEditingTest : public QObject {
    Q_OBJECT

    static Chord key(const char* name) { return {KeyButton{name}}; }

private slots:
    void onlyWhatChangedIsRewritten() {
        const std::string before = "# Testers asked for Z\n"
                                   "[controls.actions.jump]\n"
                                   "combinations = [\n"
                                   "  [{key='z'}], # first\n"
                                   "  [{key='X'}], # second\n"
                                   "  [{key='C'}] # third\n"
                                   "]\n"
                                   "\n"
                                   "[controls.actions.fire] # ours\n";
        Controls controls = parseControls(before, defaultControls()).value();
        controls.actions["jump"] = {{key("Z"), key("C"), key("V")}, true};
        controls.actions["left"].combinations = {key("J")};
        const ScratchFolder folder;
        folder.write("controls.toml", before);
        QVERIFY(saveControls(controls, folder.path()));
        QCOMPARE(QString::fromStdString(folder.read("controls.toml")),
                 "# Testers asked for Z\n"
                 "[controls.actions.jump]\n"
                 "combinations = [\n"
                 "  [{key='z'}], # first\n"
                 "  # second\n"
                 "  [{key='C'}], # third\n"
                 "  [{ key = \"V\" }],\n"
                 "]\n"
                 "once = true\n"
                 "\n"
                 "[controls.actions.fire] # ours\n"
                 "\n"
                 "[controls.actions.left]\n"
                 "combinations = [[{ key = \"J\" }]]\n");
    }

    void everyLayoutTakesEveryRebinding_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* text) {
            QTest::newRow(name) << QByteArray(text);
        };
        add("comment only", "# one");
        add("dotted", "controls.actions.jump.once = true # one\n");
        add("dotted under a header", "[controls.actions] # one\n  jump.combinations = []\n");
        add("inline", "[controls.actions]\n'é' = {}\njump = { once = true } # one");
        add("all inline", "controls = { actions.'é'.once = true, actions.jump = {} } # one\n");
        add("windows", "\xEF\xBB\xBF[controls.actions.jump] # one\r\ncombinations = [\r\n"
                       "\t[{ key = 'Z' }, # [two\r\n\t { key = 'X' }] # three\r\n"
                       "\t, [{ key = 'C' }]]\r\n");
        add("axes", "[controls.axes.move_x]\nnegative = { key = 'J' } # one\n"
                    "positive.key = 'L'\n[controls.axes.move_x.controller_axis] # two\n"
                    "axis = 2 # three\n");
    }
    void everyLayoutTakesEveryRebinding() {
        QFETCH(QByteArray, text);
        const std::vector<std::string> actions{"jump", "left", "é"};
        const std::vector<Chord> chords{
            key("Z"), key("C"), {MouseInput::Left, KeyButton{"Up"}}, {ControllerButton{0, 3}}};
        Dice dice(1);
        std::string now = text.toStdString();
        for (int round = 0; round < 30; ++round) {
            Controls controls = parseControls(now, defaultControls()).value();
            controls.axes = defaultControls().axes;
            ActionBinding& action = controls.actions[dice.pick(actions)];
            action = {{}, dice.oneIn(2)};
            for (int count = dice.between(0, 3); count > 0; --count) {
                action.combinations.push_back(dice.pick(chords));
            }
            const auto edited = editControlsToml(now, controls, defaultControls());
            QVERIFY2(edited, now.c_str());
            now = *edited;
            QCOMPARE(parseControls(now, defaultControls()).value(), controls);
            const QByteArray bytes = QByteArray::fromStdString(now);
            QCOMPARE(bytes.count('#'), text.count('#'));
            QCOMPARE(bytes.count('\r'), text.contains('\r') ? bytes.count('\n') : 0);
        }
    }

    void aFileThatCannotBeEditedIsBackedUp() {
        const std::string text = "controls = { actions = { fire = {}, jump = {} } } # mine\n";
        const ScratchFolder folder;
        folder.write("controls.toml", text);
        QVERIFY(saveControls(defaultControls(), folder.path()));
        QCOMPARE(loadControls(folder.path()).controls, defaultControls());
        QCOMPARE(folder.read("controls.toml.bak"), text);
    }

    void twoPeoplesChangesToOneActionAreBothKept() {
        const Controls base{{{"jump", {{key("A"), key("B")}}}}};
        const Controls ours{{{"jump", {{key("B"), key("C")}}}}};
        const Controls theirs{{{"jump", {{key("A"), key("B"), key("D")}, true}}, {"fire", {}}}};
        const Controls both{{{"jump", {{key("B"), key("D"), key("C")}, true}}, {"fire", {}}}};
        QCOMPARE(mergeControls(base, ours, theirs), both);
    }
};

TILESTRIDE_TEST(ControlsEditingTest)

} // namespace tilestride::test

#include "controls_editing_test.moc"
