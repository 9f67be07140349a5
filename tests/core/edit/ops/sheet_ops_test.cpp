#include "core/edit/ops/collision_ops.h"
#include "core/edit/ops/project_ops.h"
#include "core/edit/ops/sheet_ops.h"
#include "core/model/built_in_prefabs.h"
#include "core/tools/atlas/atlas_layout.h"
#include "tests/support/small_project.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class SheetOpsTest : public QObject {
    Q_OBJECT

    static Project blankProject(Size cellSize) {
        IdSource ids(1);
        return makeProject(ids, "Blank", {40, 20}, cellSize);
    }

    static void addSheet(Project& project, SheetId id, int side) {
        addAtlas(project, id, {"/art/tiles.png", {128, 128}}, {{side, side}});
    }

private slots:
    void onlyTheFirstSheetSetsTheCellSize() {
        Project project = blankProject({16, 16});
        addSheet(project, {1}, 32);
        addSheet(project, {2}, 8);
        QCOMPARE(project.levels[0].cellSize, (Size{32, 32}));
        QCOMPARE(project.prefabs, blankProject({32, 32}).prefabs);
        QCOMPARE(project.sheets[1].name, "tiles 2");
    }

    void aLevelWithSomethingPlacedKeepsItsCellSize() {
        Project project = blankProject({16, 16});
        ObjectLayer objects;
        objects.entities.add({.id = {9}, .prefab = builtin::goal});
        project.levels.editAt(0).layers.push_back(makeLayer({8}, "Objects", objects));
        addSheet(project, {1}, 32);
        QCOMPARE(project.levels[0].cellSize, (Size{16, 16}));
    }

    void clearingSolidTilesLeavesNoTrace() {
        Tilesheet sheet = smallProject().sheets[0];
        applyCollisionPreset(sheet, Region(Rect{6, 0, 5, 1}), CollisionPreset::Solid);
        QCOMPARE(sheet.tiles.size(), 2U);
        QVERIFY(areSolid(sheet, Region(Rect{6, 0, 2, 1})));
        QVERIFY(!areSolid(sheet, Region(Rect{5, 0, 2, 1})));
        applyCollisionPreset(sheet, Region(Rect{0, 0, 8, 8}), CollisionPreset::None);
        QCOMPARE(sheet, smallProject().sheets[0]);
    }

    void aCollectionIsSetOutInRows() {
        Tilesheet sheet{.kind = SheetKind::Collection};
        for (const int id : {0, 2, 3, 7, 40}) {
            sheet.tiles[{id, 0}] = {};
        }
        const AtlasLayout layout(&sheet);
        QCOMPARE(layout.tileIn({0, 1}), (TileKey{40, 0}));
        QVERIFY(!layout.tileIn({1, 1}));
        QCOMPARE(layout.slotsOf(layout.tilesIn({0, 0, 1, 9})), Region(Rect{0, 0, 1, 2}));
    }
};

TILESTRIDE_TEST(SheetOpsTest)

} // namespace tilestride::test

#include "sheet_ops_test.moc"
