#include "tests/bench/support/big_level.h"

#include "core/io/file/file_io.h"
#include "core/io/image/bitmap.h"
#include "tests/support/dice.h"

#include <stdexcept>

namespace tilestride::test {
namespace {

constexpr int atlasTileSide = 16;
constexpr int atlasColumns = 15;
constexpr int opaqueTiles = 120;

struct LayerRecipe {
    const char* name;
    int percentFull;
    int firstTile;
    int tileCount;
};

constexpr std::array layerRecipes{LayerRecipe{"sky", 100, 0, 8}, LayerRecipe{"terrain", 45, 8, 112},
                                  LayerRecipe{"decor", 8, opaqueTiles, 64},
                                  LayerRecipe{"front", 2, 184, 40}};

Bitmap speckledAtlas(Dice& dice) {
    Bitmap atlas = Bitmap::blank({atlasTileSide * atlasColumns, atlasTileSide * atlasColumns});
    for (int tile = 0; tile < atlasColumns * atlasColumns; ++tile) {
        const Point corner{tile % atlasColumns * atlasTileSide,
                           tile / atlasColumns * atlasTileSide};
        const std::array tint{dice.between(40, 220), dice.between(40, 220), dice.between(40, 220)};
        for (int pixel = 0; pixel < atlasTileSide * atlasTileSide; ++pixel) {
            const Point at{pixel % atlasTileSide, pixel / atlasTileSide};
            const int shade = 16 * dice.between(0, 2);
            const auto channel = [&](int i) { return static_cast<std::uint8_t>(tint[i] + shade); };
            const bool inDisc = (at.x - 8) * (at.x - 8) + (at.y - 8) * (at.y - 8) < 40;
            if (tile < opaqueTiles || inDisc) {
                atlas.at(corner + at) = {channel(0), channel(1), channel(2), 255};
            }
        }
    }
    return atlas;
}

TileGrid patchyTiles(Dice& dice, int side, const Tilesheet& sheet, const LayerRecipe& recipe) {
    constexpr Size patch{16, 8};
    TileGrid tiles;
    std::vector<std::uint32_t> choices(recipe.tileCount);
    int number = recipe.firstTile;
    std::ranges::generate(choices,
                          [&] { return tiles.encode({{sheet.id, sheet.keyOf(number++)}, {}}); });
    for (int top = 0; top < side; top += patch.height) {
        for (int left = 0; left < side; left += patch.width) {
            if (dice.between(1, 100) > recipe.percentFull) {
                continue;
            }
            std::vector<std::uint32_t> row(std::min(patch.width, side - left));
            for (int y = top; y < std::min(top + patch.height, side); ++y) {
                std::ranges::generate(row, [&] { return dice.pick(choices); });
                tiles.words().writeRow({left, y}, row);
            }
        }
    }
    return tiles;
}

} // namespace

Project bigLevel(int side, const std::filesystem::path& folder) {
    Dice dice(side);
    IdSource ids(1);
    const Bitmap atlas = speckledAtlas(dice);
    Tilesheet sheet;
    sheet.id = ids.next<SheetId>();
    sheet.name = "atlas";
    sheet.image.path = folder / "atlas.png";
    sheet.image.size = atlas.size;
    if (const Result<> written = writeFileAtomically(sheet.image.path, encodePng(atlas));
        !written) {
        throw std::runtime_error(written.error().cause);
    }

    Level level;
    level.id = ids.next<LevelId>();
    level.name = "Big";
    level.size = {side, side};
    for (const LayerRecipe& recipe : layerRecipes) {
        level.layers.push_back(makeLayer(ids.next<LayerId>(), recipe.name,
                                         TileLayer{patchyTiles(dice, side, sheet, recipe)}));
    }
    Project project;
    project.name = "Big";
    project.sheets.add(std::move(sheet));
    project.levels.add(std::move(level));
    return project;
}

} // namespace tilestride::test
