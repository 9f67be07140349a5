#include "core/io/tiled/export/value_tiles.h"

#include "core/base/limits.h"
#include "core/base/region.h"
#include "core/io/output/generated_pictures.h"

namespace tilestride::tiled {
namespace {

/// Every value that is defined or used. One without a meaning is grey, as it is drawn.
std::map<std::uint32_t, ValueMeaning> allMeanings(const ValueLayer& layer) {
    const ValueMeaning unknown{.color = {160, 160, 164}};
    auto meanings = layer.meanings;
    layer.values.forEach([&](Point, std::uint32_t value) { meanings.try_emplace(value, unknown); });
    return meanings;
}

TileData tileOfValue(std::uint32_t value, const ValueMeaning& meaning, Size cellSize) {
    TileData tile{.className = meaning.name};
    tile.properties.set("value", {std::int64_t{value}});
    if (meaning.collision) {
        tile.collision = {
            CollisionShape::rectangle(*meaning.collision, RectF::at({}, toVec2(cellSize)))};
    }
    return tile;
}

/// A diamond or a hexagon leaves the corners of its picture clear.
void paintCellShape(Bitmap& bitmap, const Rect& pixels, const Grid& grid, Color color) {
    const Vec2 firstMiddle = grid.boundsOf(Point{}).origin() + Vec2{0.5, 0.5};
    Region(pixels).forEachCell([&](Point pixel) {
        if (grid.cellAt(firstMiddle + toVec2(pixel - pixels.origin())) == Point{}) {
            bitmap.at(pixel) = color;
        }
    });
}

} // namespace

std::optional<ValueTiles> valuesAsTiles(const ValueLayer& values, const Grid& grid, SheetId id,
                                        const std::string& name, GeneratedPictures& pictures) {
    const Size cellSize = grid.cellSize;
    const auto meanings = allMeanings(values);
    const int count = std::max(1, static_cast<int>(meanings.size()));
    const int columns = std::clamp(limits::imageSide / cellSize.width, 1, count);
    const int rows = (count - 1) / columns + 1;
    if (rows > limits::imageSide / cellSize.height) {
        return std::nullopt;
    }

    ValueTiles made{.sheet = {.id = id, .name = name, .slicing = {.tileSize = cellSize}}};
    Bitmap bitmap = Bitmap::blank({columns * cellSize.width, rows * cellSize.height});
    std::map<std::uint32_t, std::uint32_t> words;
    for (const auto& [value, meaning] : meanings) {
        const auto index = static_cast<int>(words.size());
        const TileKey key{index % columns, index / columns};
        const Rect pixels = made.sheet.slicing.pixelsOf(Rect::at(key, {1, 1}));
        paintCellShape(bitmap, pixels, grid, meaning.color);
        made.sheet.tiles[key] = tileOfValue(value, meaning, cellSize);
        words[value] = made.layer.tiles.encode({{id, key}, {}});
    }
    made.sheet.image = pictures.add(name, std::move(bitmap));
    values.values.forEach(
        [&](Point cell, std::uint32_t value) { made.layer.tiles.words().set(cell, words[value]); });
    return made;
}

} // namespace tilestride::tiled
