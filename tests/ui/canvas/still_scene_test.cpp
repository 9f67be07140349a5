#include "tests/support/crowded_level.h"
#include "tests/support/test_suite.h"
#include "tests/ui/support/editor_driver.h"
#include "ui/canvas/level_canvas.h"
#include "ui/kit/context/editor_context.h"

namespace tilestride::test {

class StillSceneTest : public QObject {
    Q_OBJECT

private slots:
    void aCrowdLooksTheSamePannedAsDrawnAnew() {
        EditorDriver editor;
        Project crowded = editor.project();
        crowded.levels.editAt(0).size = {300, 200};
        addCrowd(crowded, 12'000);
        editor.workspace().document.reset(std::move(crowded));
        ui::LevelCanvas& canvas = editor.context().canvas;
        canvas.setViewOf(editor.level().id, {pixelBounds(editor.level()).center(), 0.25});
        const auto seen = [&] { return canvas.grab().toImage(); };
        const QImage first = seen();

        for (const QPoint by : {QPoint(37, 11), QPoint(-5, -60), QPoint(0, 9)}) {
            canvas.viewport().panBy(by);
            QVERIFY(seen() != first);
        }
        const QImage panned = seen();
        canvas.setOptions(canvas.options());
        QCOMPARE(seen(), panned);

        editor.workspace().document.edit("Hide", [](Project& draft) {
            draft.levels.editAt(0).layers.back().style.visible = false;
        });
        QVERIFY(seen() != panned);
    }
};

TILESTRIDE_TEST(StillSceneTest)

} // namespace tilestride::test

#include "still_scene_test.moc"
