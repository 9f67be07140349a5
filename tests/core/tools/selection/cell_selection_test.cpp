#include "core/tools/selection/clipboard_commands.h"
#include "tests/core/tools/selection/tile_artist.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class CellSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void shiftAddsCtrlSubtractsEscapeClears() {
        TileArtist user;
        user.select({-3, -3}, {3, 1});
        user.select({0, 2}, {3, 3}, {.shift = true});
        user.select({0, 0}, {0, 9}, {.control = true});
        QCOMPARE(*user.workspace.selectedCells, Region(Rect{1, 0, 3, 4}));
        QVERIFY(user.tools.key(ToolKey::Escape, {}));
        QVERIFY(user.workspace.selectedCells->empty());
    }

    void theWandTakesNeighboursAndSameTileTakesAll() {
        TileArtist user;
        user.put({0, 0, 2, 1}, smallTile(1));
        user.put({5, 5, 1, 1}, {smallTile(1).tile, {true}});
        user.use(tool::wand);
        user.click(user.at({0, 0}));
        QCOMPARE(user.workspace.selectedCells->area(), 2);
        user.use(tool::sameTile);
        user.click(user.at({0, 0}));
        QCOMPARE(user.workspace.selectedCells->area(), 3);
        user.click(user.at({9, 9}));
        QCOMPARE(user.workspace.selectedCells->area(), 797);
    }

    void aDragMovesAllLayersAndObjectsInOneStep() {
        TileArtist user;
        user.addDecorLayer();
        user.put({1, 1, 1, 1}, smallTile(1));
        user.put({2, 1, 1, 1}, smallTile(2), 1);
        const EntityId sprite = user.addSprite(smallTile(3), {20, 20});
        const Project before = user.workspace.project();
        user.options->allLayers = true;
        user.select({0, 0}, {3, 3});
        user.hold({user.at({1, 1}), user.at({6, 1})});
        QCOMPARE(user.tiles().bounds(), (Rect{6, 1, 1, 1}));
        user.tools.key(ToolKey::Escape, {});
        QCOMPARE(user.workspace.project(), before);

        user.drag({user.at({1, 1}), user.at({4, 4}), user.at({6, 1})});
        QCOMPARE(user.tiles(1).bounds(), (Rect{7, 1, 1, 1}));
        QCOMPARE(findEntity(user.level(), sprite)->position, (Vec2{100, 20}));
        user.workspace.document.undo();
        QCOMPARE(user.workspace.project(), before);
        QCOMPARE(*user.workspace.selectedCells, Region(Rect{0, 0, 4, 4}));
    }

    void objectsAreCutAndPastedWithAllLayers() {
        TileArtist user;
        user.put({1, 1, 1, 1}, smallTile(1));
        const EntityId inside = user.addSprite(smallTile(3), {20, 20});
        const EntityId outside = user.addSprite(smallTile(3), {200, 20});
        user.options->allLayers = true;
        user.select({1, 1}, {3, 3});
        const Clipping clipping = copySelectedCells(user.workspace, *user.options);
        eraseSelectedCells(user.workspace, *user.options);
        QVERIFY(!findEntity(user.level(), inside) && findEntity(user.level(), outside));
        const Project cut = user.workspace.project();

        pasteClipping(user.workspace, user.tools, *user.options, clipping, {});
        user.click(user.at({12, 7}));
        QCOMPARE(user.tiles().bounds(), (Rect{11, 6, 1, 1}));
        const auto sprites =
            findTileUses(user.workspace.project(), smallTile(3).tile).levels.at(0).sprites;
        QCOMPARE(sprites.size(), 2U);
        QCOMPARE(findEntity(user.level(), sprites[1])->position, (Vec2{180, 100}));
        user.workspace.document.undo();
        QCOMPARE(user.workspace.project(), cut);
    }

    void replacingReachesNestedProperties() {
        Project project = smallProject();
        const auto listOf = [](int tile) { return Value{ListValue{Value{smallTile(tile).tile}}}; };
        project.properties.set("drops", listOf(1));
        project.levels.editAt(0).properties.set("icon", {smallTile(1).tile});
        QCOMPARE(findTileUses(project, smallTile(1).tile).properties, 2);
        replaceTileEverywhere(project, smallTile(1).tile, smallTile(7).tile);
        QVERIFY(findTileUses(project, smallTile(1).tile).empty());
        QVERIFY(*project.properties.find("drops") == listOf(7));
    }

    void nudgesLoseNoTileOnTheWayOrAtTheEdge() {
        TileArtist user;
        user.put({2, 0, 1, 1}, smallTile(1));
        user.put({1, 0, 1, 1}, smallTile(2));
        user.select({2, 0}, {2, 0});
        for (int step = 0; step < 4; ++step) {
            user.tools.key(ToolKey::Left, {});
        }
        QCOMPARE(user.tiles().at({0, 0}), smallTile(1));
        QCOMPARE(user.tiles().at({1, 0}), smallTile(2));
        QCOMPARE(paintedCells(user.level()).area(), 2);
    }

    void aDuplicateLiesBesideAndFloats() {
        TileArtist user;
        user.put({38, 0, 2, 1}, smallTile(1));
        user.select({38, 0}, {39, 0});
        user.mover->duplicate();
        user.mover->nudge({0, 1});
        QCOMPARE(paintedCells(user.level()),
                 Region(Rect{38, 0, 2, 1}).united(Region(Rect{38, 2, 2, 1})));
    }

    void aLockedLayerStaysAsItIs() {
        TileArtist user;
        user.put({1, 1, 1, 1}, smallTile(1));
        user.workspace.editLevel("Lock", [](Level& level) { level.layers[0].style.locked = true; });
        user.select({0, 0}, {2, 2});
        user.mover->nudge({1, 0});
        eraseSelectedCells(user.workspace, *user.options);
        QCOMPARE(user.tiles().bounds(), (Rect{1, 1, 1, 1}));
    }

    void replacingKeepsFlipsAndReachesSpritesAndStamps() {
        TileArtist user;
        user.put({30, 0, 4, 1}, {smallTile(1).tile, {true}});
        user.addSprite(smallTile(1), {});
        Project project = user.workspace.project();
        project.stamps.push_back({"Pair", 1, smallStamp({0, 0, 2, 1})});
        replaceTileEverywhere(project, smallTile(1).tile, smallTile(7).tile);
        QVERIFY(findTileUses(project, smallTile(1).tile).empty());
        const TileUses uses = findTileUses(project, smallTile(7).tile);
        QCOMPARE(uses.levels.at(0).cellCount(), 4);
        QCOMPARE(uses.levels.at(0).sprites.size(), 1U);
        QCOMPARE(uses.stamps, 1);
        QVERIFY(project.levels[0].layers[0].as<TileLayer>()->tiles.at({33, 0}).flips.horizontal);
    }
};

TILESTRIDE_TEST(CellSelectionTest)

} // namespace tilestride::test

#include "cell_selection_test.moc"
