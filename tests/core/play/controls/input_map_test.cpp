#include "core/io/controls/controls_file.h"
#include "core/play/controls/input_map.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class InputMapTest : public QObject {
    Q_OBJECT

    const KeyButton m_space{"Space"};
    const KeyButton m_shift{"ShiftLeft"};
    const KeyButton m_z{"Z"};

private slots:
    void anActionIsHeldUntilItsLastAlternativeIsReleased() {
        InputMap input(defaultControls());
        input.press(m_space);
        input.press(ControllerButton{0, 0});
        QCOMPARE(platformerActions(input.takeTick()), Actions{Action::Jump});
        input.release(m_space);
        QVERIFY(input.takeTick().active("jump"));
        input.release(ControllerButton{0, 0});
        QCOMPARE(input.takeTick(), InputFrame{});
    }

    void onceFiresForEachPress() {
        InputMap input(defaultControls());
        input.press(m_space);
        QVERIFY(input.takeTick().active("menu_accept"));
        input.press(m_space);
        QVERIFY(!input.takeTick().active("menu_accept"));
        input.release(m_space);
        input.press(m_space);
        QVERIFY(input.takeTick().active("menu_accept"));
    }

    void aChordNeedsItsButtonsDownTogetherHoweverBriefly() {
        for (const bool once : {false, true}) {
            InputMap input(Controls{.actions = {{"redo", {{{m_shift, m_z}}, once}}}});
            input.press(m_shift);
            input.release(m_shift);
            input.press(m_z);
            QVERIFY(!input.takeTick().active("redo"));
            input.press(m_shift);
            input.release(m_shift);
            QVERIFY(input.takeTick().active("redo"));
            QVERIFY(!input.takeTick().active("redo"));

            input.press(m_shift);
            input.takeTick();
            input.press(m_space);
            QCOMPARE(input.takeTick().active("redo"), !once);
        }
    }

    void anAxisTakesButtonsBeforeItsStick() {
        const StickBinding stick{.axis = {1, 2}, .invert = true, .deadZone = 0.2};
        InputMap input(Controls{.axes = {{"aim", {m_z, m_space, stick}}}});
        input.setAxis(stick.axis, 0.2);
        QCOMPARE(input.takeTick().axis("aim"), 0.0);
        input.setAxis(stick.axis, 0.6);
        QCOMPARE(input.takeTick().axis("aim"), -0.5);
        input.press(m_space);
        QCOMPARE(input.takeTick().axis("aim"), 1.0);
        input.press(m_z);
        QCOMPARE(input.takeTick().axis("aim"), 0.0);
        input.releaseAll();
        QCOMPARE(input.takeTick(), InputFrame{});
    }

    void aTremblingStickMovesAMenuOnce() {
        InputMap input(defaultControls());
        int moves = 0;
        for (const double position : {0.3, 0.61, 0.59, 0.62, 0.5, 1.0}) {
            input.setAxis({0, 1}, position);
            moves += input.takeTick().active("menu_down") ? 1 : 0;
        }
        QCOMPARE(moves, 1);
        QCOMPARE(platformerActions(input.takeTick()), Actions{Action::Down});
    }

    void anActionHasNoChordTwice() {
        ActionBinding binding{{{m_space}, {m_shift, m_z}}};
        QCOMPARE(putChord(binding, 2, {m_z, m_shift}), 1U);
        QCOMPARE(binding.combinations.size(), 2U);
        QCOMPARE(putChord(binding, 1, {m_space}), 0U);
        QCOMPARE(binding, ActionBinding{{{m_space}}});
    }
};

TILESTRIDE_TEST(InputMapTest)

} // namespace tilestride::test

#include "input_map_test.moc"
