#include "core/model/built_in_prefabs.h"
#include "tests/support/test_suite.h"
#include "tests/ui/play/playtest/playing.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace tilestride::test {

class ReplaysTest : public QObject {
    Q_OBJECT

    static Project winnableCourse() {
        Project course = flatCourse();
        placeEntity(course, builtin::goal, {435, 360, 40, 40});
        return course;
    }

    static void addHazard(Project& project) {
        placeEntity(project, builtin::hazard, {300, 360, 40, 40});
    }

    /// Returns what the dialog said the replay would do.
    static QString saveReplay(Playing& editor, const QString& name) {
        QString forecast;
        whenDialogOpens([&](QWidget* dialog) {
            forecast = dialog->findChild<QLabel*>("saveReplay.forecast")->text();
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), name);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.trigger("play.saveReplay");
        editor.activate();
        return forecast;
    }

    static void clickIn(QWidget* dialog, const QString& button) {
        QTest::mouseClick(dialog->findChild<QPushButton*>(button), Qt::LeftButton);
    }

private slots:
    void theTrailIsPlayedAgainAfterEachEdit() {
        Playing editor(winnableCourse());
        editor.hold(Qt::Key_Right, 150);
        editor.hold(Qt::Key_R, 5);
        QCOMPARE(editor.position().x, 100.0);
        editor.press("F5");
        QVERIFY(editor.trail() && editor.trail()->won);

        editor.edit([](Project& project) { project.settings.set("walkSpeed", {1.0}); });
        QCOMPARE(editor.trail()->end.x, 160.0);
        editor.press("Ctrl+Z");
        editor.edit(addHazard);
        QCOMPARE(editor.trail()->deaths.size(), 1U);
        const QPoint death = editor.atPixel(editor.trail()->deaths[0]);
        const QRgb marked = editor.canvas()->grab().toImage().pixel(death);

        editor.trigger("play.clearTrail");
        QVERIFY(!editor.trail());
        QVERIFY(editor.canvas()->grab().toImage().pixel(death) != marked);
    }

    void anotherProjectHasNoTrail() {
        Playing editor;
        editor.hold(Qt::Key_Right, 5);
        editor.workspace().document.reset(flatCourse());
        QVERIFY(editor.canvas()->isVisible() && !editor.ghost->run());
    }

    void aRunIsSavedUndoneAndWatched() {
        Playing editor(winnableCourse());
        editor.hold(Qt::Key_Right, 70);
        const std::uint64_t played = editor.world().hash();
        QCOMPARE(saveReplay(editor, "<b>Fast"), "The replay wins after 1.00 s.");
        QVERIFY((editor.level().replays ==
                 std::vector<Replay>{{"<b>Fast", "60 R\n", "5000,0 0,0*59"}}));
        editor.press("F5");
        editor.press("Ctrl+Z");
        QVERIFY(editor.level().replays.empty());
        editor.press("Ctrl+Y");

        whenDialogOpens([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); });
        editor.trigger("play.replays");
        editor.hold(Qt::Key_Left, 70);
        QVERIFY(editor.game().isWatching());
        QCOMPARE(editor.world().hash(), played);
    }

    void aReplayThatWillDifferSaysSo() {
        Playing editor(winnableCourse());
        editor.hold(Qt::Key_Right, 55);
        editor.edit(addHazard);
        editor.hold(Qt::Key_Right, 10);
        QCOMPARE(editor.world().fate, Fate::Won);
        const QString edited = saveReplay(editor, "Edited");
        QVERIFY(edited.contains("have changed") && edited.contains("without a win, with 1 death"));

        moveMouse(editor.view, editor.inView({400, 400}));
        editor.press("Shift+F5");
        editor.hold(Qt::Key_Right, 20);
        editor.press("F5");
        const QString moved = saveReplay(editor, "Moved");
        QVERIFY(moved.contains("began at the pointer") && moved.contains("without a win"));
    }

    void replaysAreRenamedAndDeleted() {
        Project course = winnableCourse();
        course.levels.editAt(0).replays = {{"One", "90 R\n"}, {"Two", "x"}};
        Playing editor(course, {});
        QStringList shown;
        whenDialogOpens([&](QWidget* dialog) {
            auto* list = dialog->findChild<QTreeWidget*>();
            clickIn(dialog, "replays.rename");
            auto* field = list->findChild<QLineEdit*>();
            QTest::keyClicks(field, " Two");
            QTest::keyClick(field, Qt::Key_Return);
            QApplication::processEvents();
            shown << list->topLevelItem(0)->text(0) << list->topLevelItem(0)->text(1)
                  << list->topLevelItem(1)->text(1).left(24);
            list->setCurrentItem(list->topLevelItem(1));
            clickIn(dialog, "replays.delete");
            dialog->close();
        });
        editor.trigger("play.replays");
        QCOMPARE(shown, (QStringList{"Two 2", "wins after 1.00 s", "cannot be played: line 1"}));
        QVERIFY((editor.level().replays == std::vector<Replay>{{"Two 2", "90 R\n"}}));
        QVERIFY(!editor.view->host().isPlaying());
        QCOMPARE(editor.workspace().document.history().stepCount(), 2U);
    }
};

TILESTRIDE_TEST(ReplaysTest)

} // namespace tilestride::test

#include "replays_test.moc"
