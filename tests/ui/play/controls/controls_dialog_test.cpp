#include "core/edit/workspace.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"
#include "ui/play/controls/chord_dialog.h"
#include "ui/play/controls/controls_dialog.h"
#include "ui/play/controls/project_controls.h"
#include "ui/project/files/file_controller.h"

#ifdef TILESTRIDE_GAMEPADS
#include "tests/ui/play/controls/virtual_pad.h"
#endif

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace tilestride::test {

class ControlsDialogTest : public QObject {
    Q_OBJECT

    static void click(QWidget* dialog, const QString& name) {
        QTest::mouseClick(dialog->findChild<QPushButton*>(name), Qt::LeftButton);
    }
    static void click(QWidget* dialog, QDialogButtonBox::StandardButton button) {
        auto* box = dialog->findChild<QDialogButtonBox*>({}, Qt::FindDirectChildrenOnly);
        QTest::mouseClick(box->button(button), Qt::LeftButton);
    }
    /// Clicks the dialog's `button`, and has `press` work the box that then asks for a chord.
    static void bind(QWidget* dialog, const QString& button,
                     const std::function<void(QWidget*)>& press) {
        whenDialogOpens([&](QWidget* asking) { press(asking->focusWidget()); });
        click(dialog, button);
    }
    static void saveAs(EditorDriver& editor, std::string_view name) {
        whenFileIsAskedFor(editor.folder().path(name));
        QVERIFY(editor.context().files.saveAs());
    }

private slots:
    void reboundControlsFollowTheProject() {
        EditorDriver editor;
        editor.context().files.startNew({8, 8}, {16, 16});
        ui::ControlsDialog dialog(ui::ControlsStore::of(editor.context()), &editor.window());
        dialog.show();
        bind(&dialog, "changeChord",
             [](QWidget* box) { QTest::keyClick(box, Qt::Key_Z, Qt::ShiftModifier); });
        dialog.findChild<QListWidget*>()->setCurrentRow(2);
        click(&dialog, "removeChord");
        bind(&dialog, "addChord", [](QWidget* box) { QTest::mouseClick(box, Qt::RightButton); });
        bind(&dialog, "addChord", [](QWidget* box) { QTest::keyClick(box, Qt::Key_Escape); });
        QCOMPARE(dialog.findChild<QLabel*>("notice")->text(), "Escape also gives “Pause”.");
        QVERIFY(dialog.findChild<QLabel*>("axes")->text().contains("move_x (Pad stick left / "));
        click(&dialog, QDialogButtonBox::Ok);

        Controls expected = defaultControls();
        expected.actions["left"].combinations = {{KeyButton{"ShiftLeft"}, KeyButton{"Z"}},
                                                 {KeyButton{"A"}},
                                                 {MouseInput::Right},
                                                 {KeyButton{"Escape"}}};
        QCOMPARE(ui::projectControls(editor.context()), expected);
        QVERIFY(editor.workspace().document.isModified());
        saveAs(editor, "first.stride");
        QCOMPARE(loadControls(editor.folder().path("first.game")).controls, expected);
        saveAs(editor, "second.stride");
        QCOMPARE(loadControls(editor.folder().path("second.game")).controls, expected);
        editor.context().files.startNew({8, 8}, {16, 16});
        QCOMPARE(ui::projectControls(editor.context()), defaultControls());
    }

    void rebindingReachesAGameInPlay() {
        Playing editor;
        whenDialogOpens([](QWidget* dialog) {
            bind(dialog, "addChord", [](QWidget* box) { QTest::keyClick(box, Qt::Key_J); });
            click(dialog, QDialogButtonBox::Ok);
        });
        editor.trigger("play.controls");
        editor.activate();
        QTest::keyClick(editor.view, Qt::Key_J);
        QVERIFY(editor.game().input().takeTick().active("left"));
    }

    void rebindingKeepsCommentsAndWhatOthersWroteMeanwhile() {
        EditorDriver editor;
        saveAs(editor, "a.stride");
        const std::string ours = "# testers asked for Z\n[controls.actions.jump]\n"
                                 "combinations = [[{ key = 'Z' }]]\n";
        const std::string pulled = ours + "[controls.actions.fire] # new\nonce = true\n";
        editor.folder().write("a.game/controls.toml", ours);
        whenDialogOpens([&](QWidget* dialog) {
            click(dialog, "removeChord");
            editor.folder().write("a.game/controls.toml", pulled);
            click(dialog, QDialogButtonBox::Ok);
        });
        editor.trigger("play.controls");
        QVERIFY(editor.folder().read("a.game/controls.toml").starts_with(pulled));
        QCOMPARE(ui::projectControls(editor.context()).actions["left"].combinations.size(), 2U);
    }

    void defaultsAreRestoredOnlyByOk() {
        EditorDriver editor;
        saveAs(editor, "a.stride");
        editor.folder().write("a.game/controls.toml", "controls.actions.jump.once = true");
        for (const auto answer : {QDialogButtonBox::Cancel, QDialogButtonBox::Ok}) {
            whenDialogOpens([&](QWidget* dialog) {
                click(dialog, QDialogButtonBox::RestoreDefaults);
                click(dialog, answer);
            });
            editor.trigger("play.controls");
            QCOMPARE(ui::projectControls(editor.context()) == defaultControls(),
                     answer == QDialogButtonBox::Ok);
        }
    }

    void aFileWithAMistakeIsReportedAndReplacedOnlyWhenAsked() {
        EditorDriver editor;
        saveAs(editor, "a.stride");
        const std::string broken = "[controls.actions.jump]\nonce = 3\n";
        editor.folder().write("a.game/controls.toml", broken);
        QCOMPARE(ui::projectControls(editor.context()), defaultControls());
        auto* report = editor.find<QMessageBox>({});
        QVERIFY(report->text().contains("controls.toml: line 2"));
        delete report;

        ui::ControlsDialog dialog(ui::ControlsStore::of(editor.context()), &editor.window());
        dialog.show();
        QVERIFY(dialog.findChild<QLabel*>("mistake")->text().contains("line 2"));
        whenDialogOpens([](QWidget* question) { click(question, QDialogButtonBox::Cancel); });
        click(&dialog, QDialogButtonBox::Ok);
        QVERIFY(dialog.isVisible());
        QCOMPARE(editor.folder().read("a.game/controls.toml"), broken);
        whenDialogOpens([](QWidget* question) { click(question, QDialogButtonBox::Yes); });
        click(&dialog, QDialogButtonBox::Ok);
        QVERIFY(!loadControls(editor.folder().path("a.game")).mistake);
        QCOMPARE(editor.folder().read("a.game/controls.toml.bak"), broken);
    }

#ifdef TILESTRIDE_GAMEPADS
    void aGamepadButtonCanBeBound() {
        VirtualPad pad;
        ui::ChordDialog dialog("Jump", nullptr);
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        pad.setButton(SDL_CONTROLLER_BUTTON_X, true);
        QTRY_COMPARE(dialog.findChild<QLabel*>("chordTarget")->text(), "Pad X");
        QVERIFY(dialog.isVisible());
        pad.setButton(SDL_CONTROLLER_BUTTON_X, false);
        QTRY_COMPARE(dialog.result(), QDialog::Accepted);
        QCOMPARE(dialog.chord(), (Chord{ControllerButton{0, 2}}));
    }
#endif
};

TILESTRIDE_TEST(ControlsDialogTest)

} // namespace tilestride::test

#include "controls_dialog_test.moc"
