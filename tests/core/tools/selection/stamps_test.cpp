#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/stamp_commands.h"
#include "tests/core/tools/selection/tile_artist.h"
#include "tests/support/test_suite.h"

namespace tilestride::test {

class StampsTest : public QObject {
    Q_OBJECT

private slots:
    void aStampOfManyChunksTurnsCellByCell() {
        const Size size{70, 37};
        const Stamp stamp = Stamp::ofTiles(SheetId{1}, Region(Rect::at({}, size)));
        const Stamp right = turnedStamp(stamp, StampTurn::Clockwise);
        const Stamp flipped = turnedStamp(stamp, StampTurn::FlipHorizontally);
        QCOMPARE(right.layers[0].tiles.bounds(), (Rect{0, 0, 37, 70}));
        stamp.layers[0].tiles.forEach([&](Point at, const Cell& cell) {
            QCOMPARE(right.layers[0].tiles.at({size.height - 1 - at.y, at.x}),
                     (Cell{cell.tile, Flips{}.turnedClockwise()}));
            QCOMPARE(flipped.layers[0].tiles.at({size.width - 1 - at.x, at.y}),
                     (Cell{cell.tile, Flips{}.mirroredX()}));
        });
        QCOMPARE(turnedStamp(right, StampTurn::Anticlockwise), stamp);
    }

    void turnsMoveCellsAndTurnTiles() {
        using enum StampTurn;
        const Stamp stamp = smallStamp({0, 0, 3, 2});
        const Stamp right = turnedStamp(stamp, Clockwise);
        QCOMPARE(right.size, (Size{2, 3}));
        QCOMPARE(right.layers[0].tiles.at({1, 0}), (Cell{smallTile(0).tile, {true, false, true}}));
        QCOMPARE(turnedStamp(right, Anticlockwise), stamp);
        QCOMPARE(turnedStamp(right, Clockwise),
                 turnedStamp(turnedStamp(stamp, FlipHorizontally), FlipVertically));
    }

    void aStampOfSeveralLayersGoesBackByNameAndMakesMissingOnes() {
        TileArtist user;
        user.addDecorLayer();
        user.put({1, 1, 1, 1}, smallTile(1));
        user.put({1, 1, 1, 1}, smallTile(2), 1);
        user.options->allLayers = true;
        user.drag({user.at({1, 1})}, {}, PointerButton::Right);
        user.click(user.at({5, 5}));
        QCOMPARE(user.tiles(0).at({5, 5}), smallTile(1));
        QCOMPARE(user.tiles(1).at({5, 5}), smallTile(2));

        TileArtist other;
        const std::size_t layers = other.level().layers.size();
        other.workspace.stamp.set(*user.workspace.stamp);
        other.drag({other.at({0, 0}), other.at({1, 0}), other.at({2, 0})});
        QCOMPARE(other.level().layers.size(), layers + 1);
        QCOMPARE(other.tiles(layers).bounds(), (Rect{0, 0, 3, 1}));
        QCOMPARE(other.steps(), 1U);

        Stamp decorBelow = *user.workspace.stamp;
        std::ranges::reverse(decorBelow.layers);
        other.workspace.document.undo();
        other.workspace.stamp.set(decorBelow);
        other.click(other.at({0, 0}));
        QCOMPARE(other.level().layers[0].name, "Decor");
    }

    void randomPaintFollowsWeightsAndItsPreview() {
        Project project = smallProject();
        project.sheets.edit(smallSheet)->tiles[{0, 0}].weight = 0;
        project.sheets.edit(smallSheet)->tiles[{1, 0}].weight = 3;
        TileArtist user(project);
        user.options->random = true;
        user.workspace.stamp.set(smallStamp({0, 0, 3, 1}));
        user.use(tool::shapes);
        user.hold({user.at({0, 0}), user.at({39, 19})});
        const TileGrid previewed = user.shown<TilesOverlay>().at(0).tiles;
        user.release();
        QCOMPARE(user.tiles(), previewed);
        QVERIFY(cellsWithTile(user.tiles(), smallTile(0).tile).empty());
        QVERIFY(std::abs(cellsWithTile(user.tiles(), smallTile(1).tile).area() - 600) < 50);
    }

    void shiftKeepsShapesRegular() {
        TileArtist user;
        user.workspace.stamp.set(smallStamp({0, 0, 1, 1}));
        user.use(tool::shapes);
        user.options->filled = false;
        user.drag({user.at({0, 0}), user.at({4, 2})}, {.shift = true});
        QCOMPARE(paintedCells(user.level()),
                 Region(Rect{0, 0, 5, 5}).subtracted(Region(Rect{1, 1, 3, 3})));
        user.workspace.document.undo();
        user.options->shape = PaintShape::Line;
        user.drag({user.at({0, 0}), user.at({9, 2})}, {.shift = true});
        QCOMPARE(paintedCells(user.level()), Region(Rect{0, 0, 10, 1}));
    }

    void anEllipseTouchesEverySideOfItsBox() {
        Region(Rect{0, 0, 20, 20}).forEachCell([](Point corner) {
            QCOMPARE(ellipseOfCells({}, corner).bounds(), Rect::spanning({}, corner));
        });
        QCOMPARE(ellipseOfCells({}, {2, 2}).area(), 5);
        QCOMPARE(ellipseOfCells({}, {4, 4}).area(), 21);
    }
};

TILESTRIDE_TEST(StampsTest)

} // namespace tilestride::test

#include "stamps_test.moc"
