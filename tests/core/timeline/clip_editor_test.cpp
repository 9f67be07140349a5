#include "core/tools/timeline/timeline_gestures.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

using namespace std::chrono_literals;

class ClipEditorTest : public QObject {
    Q_OBJECT

    /// A clip of four frames of 100 ms.
    struct Fixture {
        Workspace workspace{smallProject()};
        ClipEditor editor{workspace};

        Fixture() {
            workspace.selectedTiles.set(Region(Rect{1, 2, 4, 1}));
            animateSelectedTiles(workspace);
        }
    };

private slots:
    void deletingAClipStillsItsTile() {
        Project project = Fixture().workspace.project();
        QCOMPARE(project.sheets[0].tile({1, 2}).clip, project.clips[0].id);
        removeClip(project, project.clips[0].id);
        QCOMPARE(project, smallProject());
    }

    void namesStayUniqueAndNotBlank() {
        Project project = Fixture().workspace.project();
        addClipFromTiles(project, {1}, smallSheet, Region(Rect{0, 0, 2, 1}));
        renameClip(project, project.clips[0].id, " water ");
        renameClip(project, {1}, "water");
        renameClip(project, {1}, "  ");
        QCOMPARE(project.clips[1].name, "water 2");
    }

    void thePlayheadStaysWithinTheClip() {
        Fixture f;
        f.editor.advance(1030ms);
        QCOMPARE(*f.workspace.playhead, 230ms);
        f.editor.selectRange(1, 9);
        f.editor.removeSelectedFrames();
        QCOMPARE(*f.workspace.playhead, 99ms);
        f.editor.setDuration(0);
        f.editor.advance(5ms);
        QCOMPARE(*f.workspace.playhead, 0ms);
    }

    void steppingReachesFramesThatTakeNoTime() {
        Fixture f;
        f.editor.goToFrame(1);
        f.editor.setDuration(0);
        for (const std::size_t expected : {2, 3, 0, 1, 2}) {
            f.editor.step(1);
            QCOMPARE(*f.editor.selectedFrames, FrameSet{expected});
        }
    }

    void durationsMergeUntilOtherFramesAreSelected() {
        Fixture f;
        f.editor.goToFrame(3);
        f.editor.setDuration(50);
        f.editor.setDuration(60);
        f.editor.goToFrame(0);
        f.editor.setDuration(70);
        QCOMPARE(f.workspace.document.history().stepCount(), 3U);
    }

    void hitsTellTheRulerFramesAndEdgesApart() {
        const Fixture f;
        const TimelineLayout layout(f.editor.clip(), {1, 30}, {600, 120});
        const auto at = [&](Time time, double y) {
            return layout.hit({layout.scale().xOf(time), y});
        };
        QCOMPARE(at(150ms, 5).part, TimelinePart::Ruler);
        QCOMPARE(at(150ms, 60), (TimelineHit{TimelinePart::Frame, 1}));
        QCOMPARE(at(198ms, 60), (TimelineHit{TimelinePart::FrameEnd, 1}));
        QCOMPARE(at(202ms, 60), (TimelineHit{TimelinePart::FrameEnd, 1}));
        QCOMPARE(at(402ms, 60), (TimelineHit{TimelinePart::FrameEnd, 3}));
        QCOMPARE(at(450ms, 60).part, TimelinePart::Nothing);
    }
};

TILESTRIDE_TEST(ClipEditorTest)

} // namespace tilestride::test

#include "clip_editor_test.moc"
