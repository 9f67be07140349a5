#include "core/scene/quads.h"

#include "core/model/cell_blocks.h"

namespace tilestride {
namespace {

std::array<Vec2, 4> cornersOf(const RectF& box, const Transform& place) {
    return {place.map(box.origin()), place.map({box.right(), box.y}),
            place.map({box.right(), box.bottom()}), place.map({box.x, box.bottom()})};
}

RectF overlapOf(const RectF& a, const RectF& b) {
    const Vec2 corner{std::max(a.x, b.x), std::max(a.y, b.y)};
    return RectF::at(
        corner, Vec2{std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())} - corner);
}

/// Turns one item into quads.
struct QuadMaker {
    const DrawList& list;
    const std::function<void(const Quad&)>& visit;
    Transform toScreen;
    /// What the shot shows, without the item's parallax.
    RectF area;
    Color tint;

    void fill(const RectF& box, const Transform& place, Color color) const {
        visit({.corners = cornersOf(box, toScreen * place), .color = color * tint});
    }

    void stretch(const ImageRef& image, const RectF& source, const RectF& box,
                 const Transform& place) const {
        if (!image.size.empty()) {
            const Vec2 size = toVec2(image.size);
            visit({cornersOf(box, toScreen * place), &image,
                   cornersOf(source, Transform::scaling({1 / size.x, 1 / size.y})), tint});
        }
    }

    /// Fills `box` with copies of `picture`, one of which begins at `origin`.
    void repeat(const Picture& picture, Vec2 origin, const RectF& box,
                const Transform& place) const {
        const auto fromLevel = place.inverted();
        if (!fromLevel || picture.source.empty()) {
            return;
        }
        const Grid copies{picture.source.size(), origin};
        const RectF seen = overlapOf(box, fromLevel->mapBounds(area));
        if (seen.width <= 0 || seen.height <= 0) {
            return;
        }
        // More are too small to tell apart, and a tiny scale can ask for any number.
        constexpr std::int64_t mostCopies = 1 << 18;
        const Rect inSight = copies.cellsIn(seen);
        if (std::int64_t{inSight.width} * inSight.height > mostCopies) {
            stretch(*picture.image, toRectF(picture.source), seen, place);
            return;
        }
        Region(inSight).forEachCell([&](Point copy) {
            const RectF whole = copies.boundsOf(copy);
            const RectF part = overlapOf(whole, box);
            const Vec2 toSource = toVec2(picture.source.origin()) - whole.origin();
            stretch(*picture.image, part.translated(toSource), part, place);
        });
    }

    static std::vector<Point> storedCells(const CellGrid& words, const Grid& grid,
                                          const RectF& pixels) {
        std::vector<Point> cells;
        const Rect wanted = grid.cellsIn(pixels);
        // A far draw offset or a tiny cell makes it far larger than all that the layer holds.
        if (std::int64_t{wanted.width} * wanted.height >
            std::ssize(words.chunks()) * CellGrid::chunkSide * CellGrid::chunkSide) {
            words.forEach([&](Point cell, std::uint32_t) {
                if (wanted.contains(cell)) {
                    cells.push_back(cell);
                }
            });
        } else if (!wanted.empty()) {
            Region(wanted).forEachCell([&](Point cell) {
                if (words.at(cell) != 0) {
                    cells.push_back(cell);
                }
            });
        }
        std::ranges::sort(cells, {}, [&](Point cell) { return drawingRank(grid.lattice, cell); });
        return cells;
    }

    void operator()(const TilesItem& item) const {
        // A large tile reaches into the shot from a cell outside it.
        double reach = 0;
        for (const TileRef& tile : item.tiles->palette()) {
            const TileLook look = tileLook(*list.project, tile, list.time);
            const Vec2 offset = toVec2(look.drawOffset);
            const Size size = look.tileSize.value_or(look.picture.source.size());
            reach = std::max(reach, std::max(size.width, size.height) + std::abs(offset.x) +
                                        std::abs(offset.y));
        }
        for (const Point position :
             storedCells(item.tiles->words(), item.grid, area.grown(reach))) {
            const Cell cell = item.tiles->at(position);
            if (const TileLook look = tileLook(*list.project, cell.tile, list.time); look.picture) {
                const Size size = look.picture.source.size();
                stretch(*look.picture.image, toRectF(look.picture.source),
                        RectF::at({}, toVec2(size)),
                        look.placement(item.grid.boundsOf(position), cell.flips,
                                       item.grid.lattice.orientation));
            }
        }
    }

    void operator()(const ValuesItem& item) const {
        for (const Point cell : storedCells(item.layer->values, item.grid, area)) {
            const auto meaning = item.layer->meanings.find(item.layer->values.at(cell));
            if (meaning != item.layer->meanings.end()) {
                fill(item.grid.boundsOf(cell), {}, meaning->second.color);
            }
        }
    }

    void operator()(const BackdropItem& item) const {
        const ImageLayer& layer = *item.layer;
        const RectF once = RectF::at(item.origin, toVec2(layer.image.size));
        const RectF& across = layer.repeatX ? area : once;
        const RectF& down = layer.repeatY ? area : once;
        repeat({&layer.image, Rect::at({}, layer.image.size)}, item.origin,
               {across.x, down.y, across.width, down.height}, {});
    }

    void operator()(const PictureItem& item) const {
        if (item.repeat) {
            repeat(item.picture, item.box.origin(), item.box, item.transform);
        } else {
            stretch(*item.picture.image, toRectF(item.picture.source), item.box, item.transform);
        }
    }

    void operator()(const ShapeItem& item) const {
        if (item.tangible) {
            fill(item.box, item.transform, item.color);
        }
    }

    void operator()(const FillItem& item) const { fill(item.box, {}, item.color); }
    void operator()(const TextItem& /*text*/) const {}
};

} // namespace

void forEachQuad(const DrawList& list, const Shot& shot,
                 const std::function<void(const Quad&)>& visit) {
    for (const DrawItem& item : list.items) {
        const Vec2 shift = parallaxShift(item.parallax, shot.area.origin());
        const RectF area = shot.area.translated(-shift);
        const Vec2 corner = area.origin() * shot.scale;
        // On whole pixels, or layers would shimmer against each other.
        const Transform toScreen{{shot.scale, 0},
                                 {0, shot.scale},
                                 toVec2(shot.screenOrigin) -
                                     Vec2{std::round(corner.x), std::round(corner.y)}};
        Color tint = item.tint;
        tint.alpha =
            static_cast<std::uint8_t>(std::lround(tint.alpha * std::clamp(item.opacity, 0.0, 1.0)));
        std::visit(QuadMaker{list, visit, toScreen, area, tint}, item.content);
    }
}

} // namespace tilestride
