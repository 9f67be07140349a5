#include "ui/render/tile_painter.h"

#include "core/model/cell_blocks.h"
#include "ui/context/conversions.h"
#include "ui/render/cell_painter.h"
#include "ui/render/image_cache.h"
#include "ui/render/picture_painter.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

/// Calls `visit(cell, word)` for the stored cells within `cells`, row by row.
template <class Visitor>
void forEachWordIn(const CellGrid& grid, const Rect& cells, const Visitor& visit) {
    constexpr int side = CellGrid::chunkSide;
    std::vector<const CellGrid::Chunk*> band;
    const auto visitBand = [&] {
        const Rect rows = band.empty() ? Rect{} : band.front()->cells().intersected(cells);
        for (int y = rows.y; y < rows.bottom(); ++y) {
            for (const CellGrid::Chunk* chunk : band) {
                const Rect all = chunk->cells();
                const Rect part = all.intersected(cells);
                for (int x = part.x; x < part.right(); ++x) {
                    if (const auto word = (*chunk->words)[(y - all.y) * side + x - all.x]) {
                        visit(Point{x, y}, word);
                    }
                }
            }
        }
        band.clear();
    };
    for (const CellGrid::Chunk& chunk : grid.chunks()) {
        if (chunk.cells().intersects(cells)) {
            if (!band.empty() && band.front()->index.y != chunk.index.y) {
                visitBand();
            }
            band.push_back(&chunk);
        }
    }
    visitBand();
}

/// The same from back to front, because large tiles overlap.
template <class Visitor>
void forEachWordInOrder(const CellGrid& grid, const Lattice& lattice, const Rect& cells,
                        const Visitor& visit) {
    if (isDrawnRowByRow(lattice)) {
        forEachWordIn(grid, cells, visit);
        return;
    }
    std::vector<std::pair<Point, std::uint32_t>> words;
    forEachWordIn(grid, cells,
                  [&](Point cell, std::uint32_t word) { words.emplace_back(cell, word); });
    std::ranges::sort(words, {},
                      [&](const auto& each) { return drawingRank(lattice, each.first); });
    for (const auto& [cell, word] : words) {
        visit(cell, word);
    }
}

/// How far beyond its cell a tile may reach, however it is turned.
double overhangOf(const TileLook& look, const Grid& grid) {
    const Size picture = look.picture.source.size();
    const RectF cell = grid.boundsOf(Point{});
    const RectF drawn = tilePlacement(cell, picture, look.drawOffset, {}, look.fit)
                            .mapBounds(RectF::at({}, toVec2(picture)));
    const RectF both = drawn.united(cell);
    const double longest = grid.lattice.orientation == Orientation::Hexagonal
                               ? both.size().length()
                               : std::max(both.width, both.height);
    return longest - std::min(cell.width, cell.height) + toVec2(look.drawOffset).length();
}

} // namespace

bool paintTiles(QPainter& painter, const TilesItem& item, const RectF& area,
                const TilePainting& painting) {
    const Size cellSize = item.grid.cellSize;
    const Lattice& lattice = item.grid.lattice;
    std::vector<TileLook> looks;
    double overhang = 0;
    for (const TileRef& tile : item.tiles->palette()) {
        const TileLook& look = looks.emplace_back(tileLook(painting.project, tile, painting.time));
        overhang = std::max(overhang, overhangOf(look, item.grid));
    }

    std::vector<std::optional<QImage>> images(looks.size());
    const QTransform view = painter.transform();
    bool animated = false;
    const auto paintCell = [&](Point cell, std::uint32_t word) {
        const std::size_t slot = TileGrid::slotOf(word);
        const TileLook& look = looks[slot];
        auto& image = images[slot];
        if (!image) {
            image =
                look.picture ? painting.images.image(*look.picture.image, painting.tint) : QImage();
        }
        animated = animated || look.animated;

        const Rect& source = look.picture.source;
        const Size size = source.empty() ? cellSize : source.size();
        const Flips flips = Flips::fromBits(word);
        const Transform place = tilePlacement(item.grid.boundsOf(cell), size, look.drawOffset,
                                              flips, look.fit, lattice.orientation);
        if (flips == Flips{}) {
            paintImagePart(painter, *image, source,
                           QRectF(toQt(place.origin), toQt(place.map(toVec2(size)))));
        } else {
            painter.setTransform(toQt(place) * view);
            paintImagePart(painter, *image, source, QRectF({}, toQt(size)));
            painter.setTransform(view);
        }
    };
    forEachWordInOrder(item.tiles->words(), lattice, item.grid.cellsIn(area.grown(overhang)),
                       paintCell);
    return animated;
}

void paintValues(QPainter& painter, const ValuesItem& item, const RectF& area) {
    const auto& meanings = item.layer->meanings;
    forEachWordIn(item.layer->values, item.grid.cellsIn(area), [&](Point cell, std::uint32_t word) {
        const auto meaning = meanings.find(word);
        fillCell(painter, item.grid, cell,
                 meaning != meanings.end() ? toQt(meaning->second.color) : Qt::gray);
    });
}

} // namespace tilestride::ui
