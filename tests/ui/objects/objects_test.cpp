#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"
#include "tests/ui/support/editor_driver.h"

namespace tilestride::test {

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aBlockIsMadeNudgedDuplicatedAndDeleted() {
        EditorDriver editor;
        const auto boxes = [&] { return entityBounds(editor.project(), editor.level()); };
        QVERIFY(!editor.find("options.snapToGrid")->isVisible());
        editor.press("K");
        QTRY_VERIFY(editor.find("options.snapToGrid")->isVisible());
        editor.trigger("object.snapToGrid");
        editor.dragCells({2, 2}, {5, 3});
        editor.press("S");
        editor.press("Right");
        editor.press("Shift+Down");
        editor.press("Ctrl+D");
        QCOMPARE(boxes(), (std::vector<RectF>{{33, 48, 64, 32}, {49, 64, 64, 32}}));
        editor.press("Del");
        QCOMPARE(boxes(), (std::vector<RectF>{{33, 48, 64, 32}}));
    }

    void deleteSparesObjectsWhilePainting() {
        EditorDriver editor;
        editor.trigger("tool.spawn");
        editor.clickCell({3, 8});
        editor.workspace().stamp.set(smallStamp({0, 0, 1, 1}));
        editor.clickCell({3, 9});
        editor.press("Del");
        QCOMPARE(entityBounds(editor.project(), editor.level()).size(), 1U);
        QCOMPARE(paintedCells(editor.level()).area(), 1);
    }
};

TILESTRIDE_TEST(ObjectsTest)

} // namespace tilestride::test

#include "objects_test.moc"
