#include "core/io/tiled/flatten/value_tiles.h"

#include "core/base/limits.h"
#include "core/io/shipping/generated_pictures.h"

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

} // namespace

std::optional<ValueTiles> valuesAsTiles(const ValueLayer& values, Size cellSize, SheetId id,
                                        const std::string& name, GeneratedPictures& pictures) {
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
        for (int y = pixels.y; y < pixels.bottom(); ++y) {
            std::fill_n(&bitmap.at({pixels.x, y}), pixels.width, meaning.color);
        }
        made.sheet.tiles[key] = tileOfValue(value, meaning, cellSize);
        words[value] = made.layer.tiles.encode({{id, key}, {}});
    }
    made.sheet.image = pictures.add(name, std::move(bitmap));
    values.values.forEach(
        [&](Point cell, std::uint32_t value) { made.layer.tiles.words().set(cell, words[value]); });
    return made;
}

} // namespace tilestride::tiled
