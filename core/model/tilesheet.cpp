#include "core/model/tilesheet.h"

namespace tilestride {

Size Slicing::gridIn(Size image) const {
    const auto count = [this](int length, int tile) {
        return tile > 0 ? std::max(0, (length - margin + spacing) / (tile + spacing)) : 0;
    };
    return {count(image.width, tileSize.width), count(image.height, tileSize.height)};
}

Rect Slicing::pixelsOf(const Rect& tiles) const {
    // In floating point, because a file may name a tile far outside its atlas.
    const Vec2 step = toVec2(tileSize) + toVec2(Point{spacing, spacing});
    return {floorToInt(margin + tiles.x * step.x), floorToInt(margin + tiles.y * step.y),
            floorToInt(tiles.width * step.x - spacing),
            floorToInt(tiles.height * step.y - spacing)};
}

TileKey Slicing::tileAt(Point pixel) const {
    return {floorDiv(pixel.x - margin, std::max(1, tileSize.width + spacing)),
            floorDiv(pixel.y - margin, std::max(1, tileSize.height + spacing))};
}

bool Tilesheet::hasTile(TileKey key) const {
    return kind == SheetKind::Atlas ? Rect::at({}, gridSize()).contains(key) : tiles.contains(key);
}

std::vector<TileKey> Tilesheet::keys() const {
    std::vector<TileKey> all;
    if (kind == SheetKind::Atlas) {
        Region(Rect::at({}, gridSize())).forEachCell([&](TileKey key) { all.push_back(key); });
    } else {
        for (const auto& [key, data] : tiles) {
            all.push_back(key);
        }
    }
    return all;
}

int Tilesheet::numberOf(TileKey key) const {
    return floorToInt(static_cast<double>(key.y) * gridSize().width + key.x);
}

TileKey Tilesheet::keyOf(int number) const {
    const int columns = kind == SheetKind::Atlas ? gridSize().width : 0;
    return columns > 0 ? TileKey{number % columns, number / columns} : TileKey{number, 0};
}

const TileData& Tilesheet::tile(TileKey key) const {
    static const TileData defaults;
    const auto found = tiles.find(key);
    return found != tiles.end() ? found->second : defaults;
}

Picture Tilesheet::pictureOf(TileKey key) const {
    if (kind == SheetKind::Atlas) {
        return {&image, slicing.pixelsOf(Rect::at(key, {1, 1}))};
    }
    if (!tiles.contains(key)) {
        return {};
    }
    const TileData& data = tile(key);
    return {&data.image, data.imagePart.empty() ? Rect::at({}, data.image.size) : data.imagePart};
}

Transform tilePlacement(const RectF& cell, Size picture, Point drawOffset, Flips flips,
                        TileFit /*fit*/, Orientation /*orientation*/) {
    Transform turn;
    Vec2 size = toVec2(picture);
    if (flips.diagonal) {
        turn = {{0, 1}, {1, 0}, {}};
        size = {size.y, size.x};
    }
    if (flips.horizontal) {
        turn = Transform{{-1, 0}, {0, 1}, {size.x, 0}} * turn;
    }
    if (flips.vertical) {
        turn = Transform{{1, 0}, {0, -1}, {0, size.y}} * turn;
    }
    return Transform::translation(Vec2{cell.x, cell.bottom() - size.y} + toVec2(drawOffset)) * turn;
}

} // namespace tilestride
