#include "core/tools/paint/paint_tools.h"
#include "tests/support/test_suite.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {

class PaintToolsTest : public QObject {
    Q_OBJECT

    struct Painter : ToolDriver {
        explicit Painter(const char* tool, const Rect& stamp = {1, 0, 1, 1}) {
            workspace.stamp.set(smallStamp(stamp));
            use(tool);
        }
        const TileGrid& tiles() const { return level().layers[0].as<TileLayer>()->tiles; }
        Region painted() const { return paintedCells(level()); }
        void prepare(const std::function<void(Level&)>& edit) {
            workspace.editLevel("Set up", edit);
        }
    };

    static constexpr std::array stampTools{tool::brush, tool::shapes, tool::fill};

private slots:
    void aFastStrokeIsOneStepWithNoGaps() {
        Painter user(tool::brush);
        user.drag({user.at({1, 2}), user.at({30, 2}), user.at({30, 9})});
        QCOMPARE(user.painted(), Region(Rect{1, 2, 30, 1}).united(Region(Rect{30, 2, 1, 8})));
        QCOMPARE(user.steps(), 1U);

        user.use(tool::eraser);
        user.drag({user.at({0, 2}), user.at({39, 2})});
        QCOMPARE(user.painted(), Region(Rect{30, 3, 1, 7}));
    }

    void aLargeStampIsLaidInWholeCopies() {
        Painter user(tool::brush, {2, 2, 3, 3});
        user.drag({user.at({5, 5}), user.at({7, 5})});
        QCOMPARE(user.painted(), Region(Rect{4, 4, 6, 3}));
        QCOMPARE(user.tiles().at({5, 5}), smallTile(3, 3));
        QCOMPARE(user.tiles().at({7, 4}), smallTile(2, 2));
    }

    void aStampsHolesLeaveTheLevelAlone() {
        Painter user(tool::fill);
        user.click(user.at({0, 0}));
        user.workspace.stamp.set(Stamp::ofTiles(smallSheet, Region::fromCells({{4, 4}, {6, 4}})));
        user.click(user.at({0, 0}));
        QCOMPARE(user.tiles().at({1, 0}), smallTile(1));
        QCOMPARE(user.tiles().at({2, 0}), smallTile(6, 4));
    }

    void shiftClickDrawsALine() {
        Painter user(tool::brush);
        user.click(user.at({2, 2}));
        user.click(user.at({5, 5}), {.shift = true});
        QCOMPARE(user.painted(), Region::fromCells({{2, 2}, {3, 3}, {4, 4}, {5, 5}}));
    }

    void whatIsShownIsWhatIsPainted() {
        for (const char* name : stampTools) {
            Painter user(name, {0, 0, 2, 3});
            user.tools.move({user.at({39, 0})});
            const TileGrid preview = user.shown<TilesOverlay>().at(0).tiles;
            QVERIFY(!preview.empty() && user.tiles().empty());
            user.click(user.at({39, 0}));
            QCOMPARE(user.tiles(), preview);
        }
    }

    void escapeCancels() {
        for (const char* name : {tool::brush, tool::shapes}) {
            Painter user(name);
            user.hold({user.at({1, 1}), user.at({5, 5})});
            user.tools.key(ToolKey::Escape, {});
            user.release();
            QCOMPARE(user.workspace.project(), smallProject());
            QCOMPARE(user.steps(), 0U);
        }
    }

    void paintStaysInTheLevelAndTheSelection() {
        Painter user(tool::shapes);
        user.drag({user.at({2, 1}), user.at({-5, -5})});
        QCOMPARE(user.painted(), Region(Rect{0, 0, 3, 2}));
        for (const char* name : stampTools) {
            Painter selective(name);
            selective.workspace.selectedCells.set(Region(Rect{3, 3, 4, 1}));
            selective.drag({selective.at({3, 3}), selective.at({20, 3})});
            QCOMPARE(selective.painted(), Region(Rect{3, 3, 4, 1}));
        }
    }

    void aLayerHasItsOwnGrid() {
        Painter user(tool::brush);
        user.prepare([](Level& level) {
            level.layers[0].style.offset = {100, 4};
            level.layers[0].cellSize = Size{8, 8};
        });
        user.click({125, 21});
        QCOMPARE(user.painted(), Region::fromCells({{3, 2}}));
    }

    void theHintSaysWhyNothingIsPainted() {
        const std::map<QString, std::function<void(Level&)>> obstacles{
            {"locked", [](Level& level) { level.layers[0].style.locked = true; }},
            {"hidden", [](Level& level) { level.layers[0].style.visible = false; }},
            {"tile layer", [](Level& level) { level.layers[0].content = ObjectLayer{}; }},
        };
        for (const char* name : stampTools) {
            for (const auto& [word, obstacle] : obstacles) {
                Painter user(name);
                user.prepare(obstacle);
                user.click(user.at({1, 1}));
                QCOMPARE(user.steps(), 1U);
                QVERIFY(QString(user.tools.hint()).contains(word));
            }
            QVERIFY(QString(Painter(name, {}).tools.hint()).contains("atlas"));
        }
    }

    void fillStopsAtOtherTiles() {
        Painter user(tool::brush);
        user.drag({user.at({4, 0}), user.at({4, 19})});
        user.use(tool::fill);
        user.tools.move({user.at({9, 9})});
        QCOMPARE(user.shown<RegionOverlay>().at(0).cells, Region(Rect{5, 0, 35, 20}));
        user.click(user.at({1, 1}));
        QCOMPARE(user.painted(), Region(Rect{0, 0, 5, 20}));
    }

    void fillEndsInAnUnboundedLevel() {
        Painter user(tool::brush);
        user.prepare([](Level& level) { level.unbounded = true; });
        user.click(user.at({-3, -2}));
        user.use(tool::fill);
        user.click(user.at({1, 1}));
        QCOMPARE(user.painted(), Region(Rect{-3, -2, 43, 22}));
    }

    void pickingKeepsFlipsAndGoesToTheBrush() {
        Painter user(tool::eraser);
        const Cell flipped{smallTile(5).tile, {.horizontal = true}};
        user.prepare(
            [&](Level& level) { level.layers[0].as<TileLayer>()->tiles.set({2, 2}, flipped); });
        user.click(user.at({2, 2}), {.alt = true});
        user.click(user.at({3, 2}));
        QCOMPARE(user.tiles().at({3, 2}), flipped);
        QCOMPARE(*user.workspace.selectedTiles, Region::fromCells({{5, 0}}));

        user.drag({user.at({2, 2}), user.at({4, 3})}, {}, PointerButton::Right);
        user.drag({user.at({9, 9})}, {}, PointerButton::Right);
        QCOMPARE(user.workspace.stamp->size, (Size{3, 2}));
    }
};

TILESTRIDE_TEST(PaintToolsTest)

} // namespace tilestride::test

#include "paint_tools_test.moc"
