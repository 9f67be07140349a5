#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/timeline/timeline_view.h"

#include <QComboBox>
#include <QLineEdit>

namespace tilestride::test {

using namespace std::chrono_literals;

class TimelinePanelTest : public QObject {
    Q_OBJECT

    /// An editor with a clip of four frames of 100 ms.
    struct Animator : EditorDriver {
        ui::TimelineView* view = find<ui::TimelineView>("timeline.view");

        Animator() {
            workspace().selectedTiles.set(Region(Rect{1, 2, 4, 1}));
            trigger("clip.fromTiles");
            QCoreApplication::processEvents();
        }
        QPoint at(Time time, int y = 50) const {
            return {qRound(view->timelineLayout().scale().xOf(time)), y};
        }
        void click(Time time, Qt::KeyboardModifiers modifiers = {}) const {
            QTest::mouseClick(view, Qt::LeftButton, modifiers, at(time));
        }
        QList<int> durations() {
            QList<int> all;
            for (const Frame& frame : project().clips[0].frames) {
                all << frame.milliseconds;
            }
            return all;
        }
    };

private slots:
    void aStripBecomesAClipOnTheBrush() {
        Animator editor;
        QVERIFY(editor.view->isVisible());
        QCOMPARE(editor.durations(), (QList{100, 100, 100, 100}));
        QCOMPARE(*editor.workspace().stamp, Stamp::ofTiles(smallSheet, Region(Rect{1, 2, 1, 1})));
    }

    void theFieldSetsEverySelectedFrame() {
        Animator editor;
        editor.click(50ms);
        editor.click(350ms, Qt::ShiftModifier);
        editor.click(150ms, Qt::ControlModifier);
        typeInto(editor.find("frame.duration"), "250");
        QCOMPARE(editor.durations(), (QList{250, 100, 250, 250}));

        editor.click(50ms);
        editor.press("Ctrl+A");
        typeInto(editor.find("frame.duration"), "250");
        QCOMPARE(editor.durations(), (QList{250, 250, 250, 250}));
    }

    void draggingAnEdgeIsOneStepThatEscapeCancels() {
        Animator editor;
        dragThrough(editor.view, {editor.at(200ms), editor.at(230ms), editor.at(260ms)});
        QCOMPARE(editor.durations(), (QList{100, 160, 100, 100}));
        QCOMPARE(editor.workspace().document.history().stepCount(), 2U);

        QTest::mousePress(editor.view, Qt::LeftButton, {}, editor.at(100ms));
        moveMouse(editor.view, editor.at(40ms), Qt::LeftButton);
        QCOMPARE(editor.durations().first(), 40);
        editor.press("Esc");
        QTest::mouseRelease(editor.view, Qt::LeftButton, {}, editor.at(40ms));
        QCOMPARE(editor.durations().first(), 100);
    }

    void aClipThatGrowsStaysInSight() {
        Animator editor;
        editor.click(50ms);
        typeInto(editor.find("frame.duration"), "5000");
        QVERIFY(editor.at(5300ms).x() < editor.view->width());
    }

    void keysStepAndPlay() {
        Animator editor;
        editor.click(150ms);
        const std::vector<std::pair<QString, Time>> steps{
            {"Right", 200ms}, {"End", 300ms}, {"Right", 0ms}, {"Left", 300ms}, {"Home", 0ms}};
        for (const auto& [key, time] : steps) {
            editor.press(key);
            QCOMPARE(*editor.workspace().playhead, time);
        }
        editor.press("Return");
        QTRY_VERIFY(*editor.workspace().playhead > 0ms);
    }

    void scrubbingShowsTheFrameInTheLevel() {
        Animator editor;
        editor.workspace().editLevel("Paint", [](Level& level) {
            level.layers[0].as<TileLayer>()->tiles.set({5, 5}, smallTile(1, 2));
        });
        for (const int frame : {3, 0, 2}) {
            dragThrough(editor.view, {editor.at(10ms, 8), editor.at(frame * 100ms + 50ms, 8)});
            const QImage shown = editor.canvas()->grab().toImage();
            QCOMPARE(shown.pixelColor(editor.atCell({5, 5})), QColor(30 * frame + 50, 80, 200));
        }
    }

    void framesAndClipsAreRenamedAndDeleted() {
        Animator editor;
        editor.click(150ms);
        editor.press("Del");
        editor.trigger("frame.add");
        QCOMPARE(editor.project().clips[0].frames[1].area.x, 3);
        QCOMPARE(editor.durations().size(), 4);
        whenDialogOpens([](QWidget* dialog) {
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), "<b>R&D");
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        editor.trigger("clip.rename");
        QCOMPARE(editor.find<QComboBox>("clip.chooser")->currentText(), "<b>R&D");
        editor.trigger("clip.delete");
        QVERIFY(editor.project().clips.empty());
        QVERIFY(!editor.view->isVisible());
    }
};

TILESTRIDE_TEST(TimelinePanelTest)

} // namespace tilestride::test

#include "timeline_panel_test.moc"
