#include "core/model/tilesheet.h"

#include "core/base/region.h"

namespace tilestride {
namespace {

/// Scales a picture to a box, and centres it there.
Transform fitInto(Vec2 box, Vec2 picture, TileFit fit) {
    Vec2 scale{box.x / picture.x, box.y / picture.y};
    if (fit == TileFit::Contain) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    return Transform::translation((box - picture * scale) / 2) * Transform::scaling(scale);
}

} // namespace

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

Transform tilePlacement(const RectF& cell, Size picture, Point drawOffset, Flips flips, TileFit fit,
                        Orientation orientation) {
    const bool natural = fit == TileFit::Natural || picture.empty();
    Vec2 size = natural ? toVec2(picture) : cell.size();
    const Transform fitted = natural ? Transform{} : fitInto(size, toVec2(picture), fit);
    const Vec2 offset = toVec2(drawOffset) * Vec2{fitted.xAxis.x, fitted.yAxis.y};

    Transform turn = Transform::scaling({flips.horizontal ? -1.0 : 1, flips.vertical ? -1.0 : 1});
    const Transform centred = Transform::translation(-size / 2) * fitted;
    if (orientation == Orientation::Hexagonal) {
        turn = Transform::rotation((flips.diagonal ? 60 : 0) + (flips.hexagonal ? 120 : 0)) * turn;
    } else if (flips.diagonal) {
        turn = turn * Transform{{0, 1}, {1, 0}, {}};
        size = {size.y, size.x};
    }
    const Vec2 middle{cell.x + size.x / 2, cell.bottom() - size.y / 2};
    return Transform::translation(middle + offset) * turn * centred;
}

} // namespace tilestride
