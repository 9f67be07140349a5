#include "core/edit/clipboard/clipping_json.h"
#include "core/edit/ops/replace_ops.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"
#include "tests/ui/support/editor_driver.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QMimeData>
#include <QTreeWidget>

namespace tilestride::test {

class SelectingTest : public QObject {
    Q_OBJECT

    static void paintRow(EditorDriver& editor) {
        editor.workspace().stamp.set(smallStamp({1, 1, 1, 1}));
        editor.dragCells({2, 2}, {4, 2});
    }

private slots:
    void cellsAreMovedCutAndPasted() {
        EditorDriver editor;
        paintRow(editor);
        editor.press("R");
        editor.dragCells({2, 2}, {4, 2});
        editor.dragCells({3, 2}, {8, 2});
        editor.press("Down");
        QCOMPARE(paintedCells(editor.level()), Region(Rect{7, 3, 3, 1}));
        editor.press("Ctrl+X");
        QVERIFY(paintedCells(editor.level()).empty());
        editor.press("Ctrl+V");
        editor.press("Z");
        editor.clickCell({20, 10});
        QCOMPARE(paintedCells(editor.level()), Region(Rect{20, 9, 1, 3}));
    }

    void entitiesArePastedAtThePointer() {
        EditorDriver editor;
        editor.trigger("tool.goal");
        editor.clickCell({3, 3});
        editor.press("Ctrl+A");
        editor.press("Ctrl+C");
        moveMouse(editor.canvas(), editor.atCell({20, 10}));
        editor.press("Ctrl+V");
        const auto bounds = entityBounds(editor.project(), editor.level());
        QCOMPARE(bounds.size(), 2U);
        QCOMPARE(Grid{}.cellAt(bounds[1].center()), (Point{20, 10}));
    }

    void anObjectIsPastedOnItsOwnLayerUnlessAnotherIsChosen() {
        EditorDriver editor;
        editor.trigger("tool.goal");
        editor.clickCell({3, 3});
        editor.trigger("layer.addObjects");
        editor.trigger("layer.raise");
        const LayerId top = *editor.workspace().layer;
        editor.workspace().layer.set(editor.level().layers[0].id);
        editor.canvas()->setFocus();
        editor.press("Ctrl+A");
        editor.press("Ctrl+C");
        const auto pastedOn = [&] {
            editor.press("Ctrl+V");
            return layerOfEntity(editor.level(), editor.workspace().selectedEntities->at(0))->name;
        };
        QCOMPARE(pastedOn(), "Objects");
        editor.workspace().layer.set(top);
        QCOMPARE(pastedOn(), "Objects 2");
        editor.workspace().layer.set(editor.level().layers[0].id);
        editor.trigger("level.duplicate");
        editor.canvas()->setFocus();
        QCOMPARE(pastedOn(), "Objects");
    }

    void allLayersAreCutAndPastedWithTheirValues_data() {
        QTest::addColumn<int>("current");
        QTest::addColumn<bool>("hasTiles");
        QTest::newRow("from the tiles") << 0 << true;
        QTest::newRow("from the values") << 1 << true;
        QTest::newRow("values alone") << 0 << false;
    }
    void allLayersAreCutAndPastedWithTheirValues() {
        QFETCH(int, current);
        QFETCH(bool, hasTiles);
        EditorDriver editor;
        if (hasTiles) {
            paintRow(editor);
        }
        ValueLayer walls{.meanings = {{1, {"Wall", {}, CollisionKind::Solid}}}};
        walls.values.set({2, 2}, 1);
        editor.workspace().editLevel("Add", [&](Level& level) {
            level.layers.emplace_back(makeLayer(LayerId{7}, "Walls", walls)).style.visible = false;
        });
        editor.workspace().layer.set(editor.level().layers.at(current).id);
        const auto values = [&] { return *editor.level().layers.at(1).as<ValueLayer>(); };
        editor.trigger("paint.allLayers");
        editor.canvas()->setFocus();
        editor.press("R");
        editor.dragCells({2, 2}, {4, 2});
        editor.press("Ctrl+X");
        QVERIFY(values().values.empty() && paintedCells(editor.level()).empty());

        for (int level = 0; level < 2; ++level) {
            editor.canvas()->setFocus();
            editor.press("Ctrl+V");
            editor.clickCell({20, 10});
            QCOMPARE(values().values.bounds(), (Rect{19, 10, 1, 1}));
            QVERIFY(values().meanings == walls.meanings);
            QCOMPARE(paintedCells(editor.level()),
                     hasTiles ? Region(Rect{19, 10, 3, 1}) : Region());
            editor.press("Ctrl+T");
        }
    }

    void aBadClipboardChangesNothing() {
        EditorDriver editor;
        auto* data = new QMimeData;
        data->setData(clippingMimeType, "{\"format\": [");
        QApplication::clipboard()->setMimeData(data);
        editor.press("Ctrl+V");
        QVERIFY(!editor.workspace().document.canUndo());
        QVERIFY(editor.workspace().stamp->empty());
    }

    void stampsAreStoredRecalledRenamedAndDeleted() {
        EditorDriver editor;
        auto* list = editor.find<QListView>("stamps.list");
        const QAbstractItemModelTester tester(list->model());
        paintRow(editor);
        editor.press("Ctrl+3");
        editor.press("X");
        editor.press("3");
        QCOMPARE(*editor.workspace().stamp, smallStamp({1, 1, 1, 1}));
        editor.trigger("stamp.save");
        editor.trigger("stamp.rename");
        typeInto(QApplication::focusWidget(), "Rock 1");
        QTRY_COMPARE(editor.project().stamps.at(1).name, "Rock 1");
        editor.trigger("stamp.delete");
        QCOMPARE(list->model()->rowCount(), 1);
    }

    void choosingTheSameTileAgainGoesBackToTheBrush() {
        EditorDriver editor;
        editor.dragTiles({1, 1}, {1, 1});
        editor.trigger("tool.eraser");
        editor.dragTiles({1, 1}, {1, 1});
        QCOMPARE(*editor.context().tools.current, "brush");
    }

    void aTileIsCountedSelectedAndReplaced() {
        EditorDriver editor;
        paintRow(editor);
        editor.press("Ctrl+F");
        QCOMPARE(editor.find<QTreeWidget>("replace.levels")->topLevelItem(0)->text(1), "3");
        QTest::mouseClick(editor.find("replace.select"), Qt::LeftButton);
        QCOMPARE(*editor.workspace().selectedCells, Region(Rect{2, 2, 3, 1}));
        editor.dragTiles({2, 0}, {2, 0});
        QTest::mouseClick(editor.find("replace.all"), Qt::LeftButton);
        QCOMPARE(findTileUses(editor.project(), smallTile(2).tile).levels.at(0).cellCount(), 3);
        QCOMPARE(editor.workspace().document.history().position(), 2U);
    }
};

TILESTRIDE_TEST(SelectingTest)

} // namespace tilestride::test

#include "selecting_test.moc"
