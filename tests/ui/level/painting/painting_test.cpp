#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"
#include "tests/ui/support/editor_driver.h"

#include <QLabel>

namespace tilestride::test {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void keysChooseToolsAndTheMousePaints() {
        EditorDriver editor;
        editor.workspace().stamp.set(smallStamp({1, 1, 1, 1}));
        editor.press("P");
        editor.dragCells({2, 2}, {6, 4});
        editor.press("E");
        editor.dragCells({0, 4}, {9, 4});
        QCOMPARE(paintedCells(editor.level()), Region(Rect{2, 2, 5, 2}));
        editor.press("B");
        editor.dragCells({2, 1}, {6, 1});
        editor.press("F");
        editor.clickCell({20, 10});
        QCOMPARE(paintedCells(editor.level()).area(), 800);
        editor.press("Ctrl+Z");
        QCOMPARE(paintedCells(editor.level()), Region(Rect{2, 1, 5, 3}));
        editor.press("Ctrl+A");
        editor.press("Del");
        QVERIFY(paintedCells(editor.level()).empty());
    }

    void aNewStampLeavesOnlyToolsThatIgnoreIt() {
        EditorDriver editor;
        QVERIFY(editor.find<QLabel>("status.hint")->text().contains("atlas"));
        editor.trigger("tool.goal");
        editor.workspace().stamp.set(smallStamp({1, 1, 1, 1}));
        QVERIFY(editor.context().actions.find("tool.brush")->isChecked());
        editor.trigger("tool.fill");
        editor.workspace().stamp.set(smallStamp({2, 1, 1, 1}));
        QVERIFY(editor.context().actions.find("tool.fill")->isChecked());
        QVERIFY(!editor.context().actions.find("tool.brush")->isChecked());
    }
};

TILESTRIDE_TEST(PaintingTest)

} // namespace tilestride::test

#include "painting_test.moc"
