#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/lattice_turns.h"
#include "core/model/stagger.h"
#include "core/play/platformer/stage.h"
#include "core/scene/level_scene.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "core/tools/paint/cell_shapes.h"
#include "tests/core/tools/lattices.h"
#include "tests/core/tools/selection/tile_artist.h"
#include "tests/support/dice.h"
#include "tests/support/test_suite.h"

#include <map>

namespace tilestride::test {

class LatticeToolsTest : public QObject {
    Q_OBJECT

    /// Tiles by where they are on screen, from the first of them.
    using Figure = std::map<TileKey, Vec2>;

    struct Artist : TileArtist {
        explicit Artist(const Lattice& lattice) {
            workspace.editLevel("Set up", [&](Level& level) { level.lattice = lattice; });
        }
        Vec2 on(Point cell) const { return level().grid().boundsOf(cell).center(); }
        /// Of 2 x 3 different tiles.
        void putBlock(Point corner) {
            Region(Rect{0, 0, 2, 3}).forEachCell([&](Point at) {
                put(Rect::at(corner + at, {1, 1}), smallTile(at.x, at.y));
            });
        }
        Figure figure() const {
            Figure found;
            tiles().forEach([&](Point at, const Cell& cell) { found[cell.tile.key] = on(at); });
            const Vec2 first = found[{}];
            for (auto& [key, place] : found) {
                place = place - first;
            }
            return found;
        }
    };

private slots:
    void aStampKeepsItsShapeOnEveryRow() {
        for (const Lattice& lattice : allLattices()) {
            for (const Point from : {Point{4, 4}, {5, 5}}) {
                Artist user(lattice);
                user.putBlock(from);
                const Figure picked = user.figure();
                user.use(tool::brush);
                user.drag({user.on(from), user.on(from + Point{1, 2})}, {}, PointerButton::Right);
                for (const Point to : {Point{10, 10}, {11, 11}}) {
                    user.put({0, 0, 40, 20}, {});
                    user.click(user.on(to));
                    QVERIFY(user.figure() == picked);
                }
            }
        }
    }

    void aMovedSelectionKeepsItsShapeAndStaysInside() {
        for (const Lattice& lattice : allLattices()) {
            Artist user(lattice);
            user.putBlock({4, 4});
            const Figure before = user.figure();
            user.use(tool::selectCells);
            user.drag({user.on({4, 4}), user.on({5, 6})});
            user.drag({user.on({5, 5}), user.on({8, 10})});
            QCOMPARE(user.tiles().at({8, 10}), smallTile(1, 1));
            user.drag({user.on({8, 10}), user.on({-9, -8})});
            QVERIFY(user.figure() == before);
            QCOMPARE(*user.workspace.selectedCells, paintedCells(user.level()));
            QCOMPARE(user.tiles().bounds().united({0, 0, 40, 20}), (Rect{0, 0, 40, 20}));
        }
    }

    void aFillStopsAtACellsNeighbours() {
        for (const Lattice& lattice : allLattices()) {
            Artist user(lattice);
            for (const Point cell : neighboursOf(lattice, {7, 7})) {
                user.put(Rect::at(cell, {1, 1}), smallTile(2));
            }
            user.workspace.stamp.set(smallStamp({1, 0, 1, 1}));
            user.use(tool::fill);
            user.click(user.on({20, 10}));
            QCOMPARE(Region(Rect{0, 0, 40, 20}).subtracted(paintedCells(user.level())),
                     Region::fromCells({{7, 7}}));
        }
    }

    void aLineOfHexagonsHasNoGaps() {
        Dice dice(3);
        for (const Lattice& lattice : allLattices()) {
            for (int round = 0; round < 30 && lattice.orientation == Orientation::Hexagonal;
                 ++round) {
                const Point to = dice.pointIn({-9, -9, 18, 18});
                const auto cells = cellsOnLine(dice.pointIn({-9, -9, 18, 18}), to, lattice);
                QCOMPARE(cells.back(), to);
                for (std::size_t index = 1; index < cells.size(); ++index) {
                    QCOMPARE(
                        std::ranges::count(neighboursOf(lattice, cells[index]), cells[index - 1]),
                        1);
                }
            }
        }
    }

    void aHalfTurnIsBothFlips() {
        using enum StampTurn;
        for (const Lattice& lattice : allLattices()) {
            const auto turn = [&](const Stamp& stamp, StampTurn how) {
                return turnedStamp(stamp, how, lattice);
            };
            const Stamp stamp = turn(smallStamp({0, 0, 2, 3}), Clockwise);
            Stamp half = turn(turn(stamp, Clockwise), Clockwise);
            if (lattice.orientation == Orientation::Hexagonal) {
                half = turn(half, Clockwise);
            }
            QCOMPARE(half, turn(turn(stamp, FlipHorizontally), FlipVertically));
            QCOMPARE(turn(turn(stamp, Anticlockwise), Clockwise), stamp);
        }
    }

    void croppingLeavesThePictureAsItIs() {
        for (const Lattice& lattice : allLattices()) {
            Artist user(lattice);
            user.putBlock({5, 7});
            const Figure before = user.figure();
            const EntityId sprite = user.addSprite(smallTile(1), user.on({5, 7}));
            user.workspace.editLevel("Crop",
                                     [](Level& level) { reframeLevel(level, {3, 5, 9, 9}); });
            QVERIFY(user.figure() == before);
            QCOMPARE(findEntity(user.level(), sprite)->position, user.on({2, 2}));
            QCOMPARE(user.level().layers[0].style.offset, Vec2{});
        }
    }

    void aBoxLiesOnIsometricGround() {
        Artist user({Orientation::Isometric});
        const Grid grid = user.level().grid();
        const auto corner = [&](Point cell) { return grid.outlineOf(cell).front(); };
        user.use(tool::block);
        user.drag({user.on({2, 3}), user.on({5, 4})}, {.control = true});
        user.use(tool::selectObjects);
        user.drag({corner({2, 3}), corner({1, 1})});
        const PlacedEntity block = editableSelection(user.workspace).at(0);
        QCOMPARE(block.outline(1).points,
                 (Points{corner({1, 1}), corner({6, 1}), corner({6, 5}), corner({1, 5})}));
        QVERIFY(entityAt(user.workspace.project(), user.level(), user.on({1, 4}), 1, {}));
        QVERIFY(!entityAt(user.workspace.project(), user.level(), user.on({0, 4}), 1, {}));
    }

    void anIsometricBackdropBeginsAtTheLeftCorner() {
        const Artist user({Orientation::Isometric});
        Level level = user.level();
        level.layers = {makeLayer(LayerId{9}, "Sky", ImageLayer{})};
        const auto origin = [&] {
            return std::get<BackdropItem>(
                       drawLevel(user.workspace.project(), level).items.at(0).content)
                .origin;
        };
        const Vec2 before = origin();
        QCOMPARE(before, pixelBounds(level).origin());
        reframeLevel(level, {0, 0, 5, 5});
        QCOMPARE(origin(), before);
    }

    void onlyOrthogonalLevelsArePlayed() {
        const Artist user({Orientation::Hexagonal});
        const auto stage = buildStage(user.workspace.project(), user.level());
        QVERIFY(!stage);
        QVERIFY(stage.error().cause.starts_with("playing needs an orthogonal level"));
    }
};

TILESTRIDE_TEST(LatticeToolsTest)

} // namespace tilestride::test

#include "lattice_tools_test.moc"
