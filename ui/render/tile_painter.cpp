#include "ui/render/tile_painter.h"

#include "ui/context/conversions.h"
#include "ui/render/image_cache.h"
#include "ui/render/picture_painter.h"

#include <QPainter>

namespace tilestride::ui {
namespace {

/// Calls `visit(cell, word)` for the stored cells within `cells`, row by row, because large tiles
/// overlap in that order.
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

} // namespace

bool paintTiles(QPainter& painter, const TilesItem& item, const RectF& area,
                const TilePainting& painting) {
    const Size cellSize = item.grid.cellSize;
    std::vector<TileLook> looks;
    int overhang = 0;
    for (const TileRef& tile : item.tiles->palette()) {
        const TileLook& look = looks.emplace_back(tileLook(painting.project, tile, painting.time));
        const Size size = look.picture.source.size();
        overhang =
            std::max(overhang, std::max(size.width, size.height) -
                                   std::min(cellSize.width, cellSize.height) +
                                   std::abs(look.drawOffset.x) + std::abs(look.drawOffset.y));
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
        const Transform place =
            tilePlacement(item.grid.boundsOf(cell), size, look.drawOffset, flips);
        if (flips == Flips{}) {
            paintImagePart(painter, *image, source, QRectF(toQt(place.origin), toQt(size)));
        } else {
            painter.setTransform(toQt(place) * view);
            paintImagePart(painter, *image, source, QRectF({}, toQt(size)));
            painter.setTransform(view);
        }
    };
    forEachWordIn(item.tiles->words(), item.grid.cellsIn(area.grown(overhang)), paintCell);
    return animated;
}

void paintValues(QPainter& painter, const ValuesItem& item, const RectF& area) {
    const auto& meanings = item.layer->meanings;
    forEachWordIn(item.layer->values, item.grid.cellsIn(area), [&](Point cell, std::uint32_t word) {
        const auto meaning = meanings.find(word);
        painter.fillRect(toQt(item.grid.boundsOf(cell)),
                         meaning != meanings.end() ? toQt(meaning->second.color) : Qt::gray);
    });
}

} // namespace tilestride::ui
