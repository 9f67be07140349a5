#include "core/edit/ops/lattice_turns.h"

#include "core/edit/ops/lattice_shapes.h"
#include "core/model/stagger.h"

namespace tilestride {
namespace {

Point turnedAxial(Point at, StampTurn turn, const Lattice& lattice) {
    if (turn == StampTurn::FlipHorizontally || turn == StampTurn::FlipVertically) {
        return turn == StampTurn::FlipHorizontally ? Point{at.y, at.x} : Point{-at.y, -at.x};
    }
    const bool clockwise = turn == StampTurn::Clockwise;
    if (lattice.orientation != Orientation::Hexagonal) {
        return clockwise ? Point{-at.y, at.x} : Point{at.y, -at.x};
    }
    if (lattice.staggerAxis == StaggerAxis::X) {
        return clockwise ? Point{at.x - at.y, at.x} : Point{at.y, at.y - at.x};
    }
    return clockwise ? Point{-at.y, at.x + at.y} : Point{at.x + at.y, -at.x};
}

/// A hexagonal tile is mirrored, and then turned by 60 degrees for `diagonal` and by 120 for
/// `hexagonal`. A half turn is both mirrors.
Flips turnedHexagon(Flips flips, StampTurn turn) {
    int sixths = (flips.diagonal ? 1 : 0) + (flips.hexagonal ? 2 : 0);
    if (turn == StampTurn::FlipHorizontally || turn == StampTurn::FlipVertically) {
        flips = turn == StampTurn::FlipHorizontally ? flips.mirroredX() : flips.mirroredY();
        sixths = -sixths;
    } else {
        sixths += turn == StampTurn::Clockwise ? 1 : -1;
    }
    if (floorMod(sixths, 6) >= 3) {
        flips = flips.mirroredX().mirroredY();
    }
    return {flips.horizontal, flips.vertical, floorMod(sixths, 3) == 1, floorMod(sixths, 3) == 2};
}

} // namespace

Stamp turnedStamp(const Stamp& stamp, StampTurn turn, const Lattice& lattice) {
    if (lattice.isOrthogonal() || stamp.empty()) {
        return turnedStamp(stamp, turn);
    }
    // A stamp's first row is never shifted.
    Lattice own = lattice;
    own.staggerEven = false;
    const auto turned = [&](Point at) {
        return fromAxial(own, turnedAxial(toAxial(own, at), turn, own));
    };
    std::vector<Point> cells;
    for (const StampLayer& layer : stamp.layers) {
        layer.tiles.forEach([&](Point at, const Cell&) { cells.push_back(turned(at)); });
    }
    const Rect frame = stampFrame(own, Region::fromCells(cells));
    const auto flipsOf = own.orientation == Orientation::Hexagonal ? turnedHexagon : turnedFlips;
    Stamp result{frame.size()};
    for (const StampLayer& layer : stamp.layers) {
        TileGrid tiles;
        layer.tiles.forEach([&](Point at, const Cell& cell) {
            tiles.set(placeInStamp(own, frame, turned(at)), {cell.tile, flipsOf(cell.flips, turn)});
        });
        result.layers.push_back({layer.name, std::move(tiles)});
    }
    return result;
}

} // namespace tilestride
