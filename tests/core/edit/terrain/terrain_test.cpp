#include "core/edit/terrain/autotile.h"
#include "core/edit/terrain/terrain_rules.h"
#include "core/tools/terrain/marking_tool.h"
#include "core/tools/terrain/terrain_tool.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

#include <QTest>

namespace tilestride::test {
namespace {

constexpr Modifiers withControl{.control = true};
constexpr TerrainMarks allGround{1, 1, 1, 1, 1, 1, 1, 1};

/// The terrain tool, and one set laid out on an atlas of 16 x 16 tiles.
struct TerrainBench : ToolDriver {
    explicit TerrainBench(std::size_t layout = 0) {
        edit([](Project& draft) { draft.sheets.edit(smallSheet)->image.size = {256, 256}; });
        ground = addSet(layout, {});
        tool = &addTerrainTool(tools, workspace);
        use(tool::terrain);
    }

    void edit(const Edit& change) { workspace.document.edit("Set Up", change); }

    TerrainRef addSet(std::size_t index, TileKey origin) {
        const TerrainLayout& layout = terrainLayouts()[index];
        const auto id = workspace.document.ids().next<TerrainSetId>();
        edit([&](Project& draft) {
            markTiles(draft, addTerrainSet(draft, smallSheet, id, layout.kind),
                      layout.marksAt(origin, 1));
        });
        return {smallSheet, id, 1};
    }

    void box(Point from, Point to, Modifiers modifiers = {}) {
        tool->mode.set(TerrainMode::Rectangle);
        drag({at(from), at(to)}, modifiers);
    }

    const TileGrid& tiles() const { return workspace.currentLayer()->as<TileLayer>()->tiles; }

    TerrainMarks marksAt(Point cell) const {
        const Cell found = tiles().at(cell);
        return found.empty()
                   ? TerrainMarks{}
                   : findTerrainSet(workspace.project(), ground)->marks.at(found.tile.key);
    }

    TerrainRef ground;
    TerrainTool* tool = nullptr;
};

} // namespace

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void completeSetsLeaveNoSeams() {
        for (const std::size_t layout : {0U, 1U, 2U, 5U, 6U, 7U, 8U}) {
            TerrainBench bench(layout);
            Dice dice(layout);
            Region expected;
            for (int stroke = 0; stroke < 80; ++stroke) {
                const Point from = dice.pointIn({2, 2, 12, 12});
                const Point to = from + dice.pointIn({0, 0, 3, 3});
                const Region cells(Rect::spanning(from, to));
                const bool erases = dice.oneIn(2);
                bench.box(from, to, {.control = erases});
                expected = erases ? expected.subtracted(cells) : expected.united(cells);
            }
            Region(Rect{0, 0, 18, 18}).forEachCell([&](Point cell) {
                const TerrainMarks here = bench.marksAt(cell);
                const TerrainMarks right = bench.marksAt(cell + Point{1, 0});
                const TerrainMarks below = bench.marksAt(cell + Point{0, 1});
                QVERIFY(here[1] == right[7] && here[2] == right[6] && here[3] == right[5]);
                QVERIFY(here[3] == below[1] && here[4] == below[0] && here[5] == below[7]);
            });
            if (terrainLayouts()[layout].kind != TerrainKind::Corner) {
                QCOMPARE(paintedCells(bench.level()), expected);
            }
        }
    }

    void theJoinedCornerLayoutJoinsUp() {
        auto marks = terrainLayouts()[5].marksAt({}, 1);
        Region(Rect{0, 0, 3, 3}).forEachCell([&](Point key) {
            QCOMPARE(marks[key][3], (marks[key + Point{1, 0}][5]));
            QCOMPARE(marks[key][3], (marks[key + Point{0, 1}][1]));
            QCOMPARE(marks[key][3], (marks[key + Point{1, 1}][7]));
        });
    }

    void groundGoesOnPastTheLevel() {
        TerrainBench bench;
        bench.box({0, 18}, {39, 19});
        QCOMPARE(bench.marksAt({0, 19}), allGround);
        QCOMPARE(bench.marksAt({39, 18}), (TerrainMarks{0, 0, 1, 1, 1, 1, 1, 0}));
    }

    void variantsFollowWeightsAndPlaces() {
        TerrainBench bench;
        bench.edit([&](Project& draft) {
            markTiles(draft, bench.ground, {{{7, 5}, allGround}});
            draft.sheets.edit(smallSheet)->tiles[{7, 5}].weight = 0.25;
        });
        bench.box({0, 0}, {39, 19});
        const TileGrid atOnce = bench.tiles();
        int rare = 0;
        atOnce.forEach([&](Point, const Cell& cell) { rare += cell == smallTile(7, 5) ? 1 : 0; });
        QVERIFY(rare > 120 && rare < 200);
        bench.box({3, 3}, {20, 9}, withControl);
        bench.tool->mode.set(TerrainMode::Fill);
        bench.click(bench.at({5, 5}));
        QVERIFY(bench.tiles() == atOnce);
        bench.click(bench.at({5, 5}), withControl);
        QVERIFY(bench.tiles().empty());
    }

    void aBoxStandsInForTheTilesItLacks() {
        TerrainBench bench(3);
        bench.box({2, 2}, {8, 8});
        bench.box({2, 2}, {4, 4}, withControl);
        QCOMPARE(bench.marksAt({5, 5}), allGround);
        bench.box({12, 2}, {16, 2});
        QCOMPARE(bench.tiles().at({14, 2}), smallTile(1, 0));
    }

    void terrainsOfASetMeetThroughTheirTransitions() {
        TerrainBench bench;
        TerrainRef water;
        bench.edit([&](Project& draft) {
            water = addTerrain(draft, bench.ground);
            markTiles(draft, water, terrainLayouts()[0].marksAt({8, 0}, 2, 1));
        });
        bench.box({2, 2}, {12, 12});
        bench.tool->terrain.set(water);
        bench.box({5, 5}, {8, 8});
        QCOMPARE(bench.marksAt({5, 5}), (TerrainMarks{1, 1, 2, 2, 2, 1, 1, 1}));
        QCOMPARE(bench.marksAt({4, 5}), allGround);
        bench.box({10, 10}, {10, 10});
        QCOMPARE(bench.tiles().at({10, 10}), smallTile(8, 0));
        bench.edit([&](Project& draft) { removeTerrain(draft, water); });
        QCOMPARE(findTerrainSet(bench.workspace.project(), water)->marks.size(), 47U);
        QVERIFY(*bench.tool->terrain == bench.ground);
    }

    void paintingOverAnotherSetMendsIt() {
        TerrainBench bench;
        bench.box({2, 2}, {8, 2});
        bench.tool->terrain.set(bench.addSet(0, {8, 0}));
        bench.box({5, 2}, {5, 2});
        QCOMPARE(bench.marksAt({4, 2}), (TerrainMarks{0, 0, 0, 0, 0, 0, 1, 0}));
        bench.drag({bench.at({3, 2})}, {}, PointerButton::Right);
        QVERIFY(*bench.tool->terrain == bench.ground);
    }

    void theEraserAndTheFillFollowTheLatestPaint() {
        TerrainBench bench;
        bench.use("fill");
        bench.click(bench.at({5, 5}));
        QCOMPARE(bench.marksAt({4, 5}), allGround);
        bench.use("eraser");
        bench.click(bench.at({5, 5}));
        QCOMPARE(bench.marksAt({4, 5}), (TerrainMarks{1, 0, 0, 0, 1, 1, 1, 1}));
        bench.workspace.stamp.set(smallStamp({9, 9, 1, 1}));
        bench.use("eraser");
        bench.click(bench.at({15, 5}));
        QVERIFY(bench.tiles().at({15, 5}).empty());
        QCOMPARE(bench.marksAt({14, 5}), allGround);
    }

    void cornerTerrainsWithNoRimStayInTheirCells() {
        TerrainBench bench(5);
        TerrainRef sand;
        bench.edit([&](Project& draft) {
            sand = addTerrain(draft, bench.ground);
            editTerrainSet(draft, sand)->marks = terrainLayouts()[5].marksAt({}, 2, 1);
        });
        bench.box({2, 2}, {9, 9});
        bench.tool->terrain.set(sand);
        bench.box({5, 5}, {5, 5});
        QCOMPARE(bench.marksAt({4, 5}), (TerrainMarks{0, 2, 0, 2, 0, 1, 0, 1}));
        bench.box({2, 2}, {2, 9}, withControl);
        QCOMPARE(paintedCells(bench.level()), Region(Rect{3, 2, 7, 8}));
    }

    void thePreviewIsTheResult() {
        TerrainBench bench;
        bench.click(bench.at({4, 4}));
        bench.tools.move({.position = bench.at({5, 4})});
        const TileGrid shown = bench.shown<TilesOverlay>().at(0).tiles;
        bench.click(bench.at({5, 4}));
        QVERIFY(bench.tiles() == shown);
    }

    void marksTurnWithTheirTile() {
        QCOMPARE(flipped({1, 2, 0, 0, 0, 0, 0, 0}, Flips{}.turnedClockwise()),
                 (TerrainMarks{0, 0, 1, 2, 0, 0, 0, 0}));
    }

    void aStrokeByHandIsOneStep() {
        ToolDriver driver;
        driver.workspace.sheet.set(smallSheet);
        driver.tools.add("mark", std::make_unique<MarkingTool>(driver.workspace));
        driver.use("mark");
        driver.drag({{1, 14}, {30, 14}});
        const auto marks = [&] { return driver.workspace.currentSheet()->terrainSets[0].marks; };
        QCOMPARE(driver.steps(), 1U);
        QCOMPARE(marks().at({1, 0}), (TerrainMarks{0, 0, 0, 1, 1, 1, 0, 0}));
        driver.drag({{1, 14}, {14, 14}}, {}, PointerButton::Right);
        QCOMPARE(marks().size(), 1U);
    }
};

TILESTRIDE_TEST(TerrainTest)

} // namespace tilestride::test

#include "terrain_test.moc"
