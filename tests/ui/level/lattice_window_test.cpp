#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"
#include "tests/ui/support/editor_driver.h"

#include <QComboBox>

namespace tilestride::test {

class LatticeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aHexagonalLevelIsMadeAndPainted() {
        EditorDriver editor;
        whenDialogOpens([](QWidget* dialog) {
            auto* box = dialog->findChild<QComboBox*>("orientation");
            QTest::keyClick(box, Qt::Key_End);
            QTest::keyClick(box, Qt::Key_Return);
        });
        editor.trigger("level.newOriented");
        editor.activate();
        QCOMPARE(editor.level().lattice.orientation, Orientation::Hexagonal);

        const Grid grid = editor.level().grid();
        const QPoint middle = editor.atPixel(grid.boundsOf(Point{6, 5}).center());
        const QColor ground = editor.canvas()->grab().toImage().pixelColor(middle);
        editor.dragTiles({1, 0}, {1, 0});
        dragThrough(editor.canvas(), {middle, editor.atPixel(grid.boundsOf(Point{8, 5}).center())});
        QCOMPARE(paintedCells(editor.level()), Region(Rect{6, 5, 3, 1}));
        QVERIFY(editor.canvas()->grab().toImage().pixelColor(middle) != ground);
        editor.press("Ctrl+Z");
        QVERIFY(paintedCells(editor.level()).empty());
    }
};

TILESTRIDE_TEST(LatticeWindowTest)

} // namespace tilestride::test

#include "lattice_window_test.moc"
