#include "core/io/tiled/export/flatten.h"

#include "core/base/hash.h"
#include "core/io/numbers/translate_words.h"
#include "core/io/output/generated_pictures.h"
#include "core/io/tiled/export/value_tiles.h"
#include "core/scene/modes/ruleset.h"

#include <fmt/core.h>

#include <utility>

namespace tilestride::tiled {
namespace {

/// The cell of the level that a tile goes into, and the offset that brings it back to its place.
struct Anchor {
    Point cell;
    Point offset;
};

/// A tile stands on the bottom-left corner of its cell, so that corner is what must not move.
Anchor anchorOf(Point cell, Size ownSize, const LevelInfo& level) {
    const Vec2 corner = toVec2(cell + Point{0, 1}) * toVec2(ownSize);
    const Vec2 size = toVec2(level.cellSize);
    Point target{floorToInt(corner.x / size.x), floorToInt((corner.y - 1) / size.y)};
    if (!level.unbounded) {
        target = {std::clamp(target.x, 0, std::max(0, level.size.width - 1)),
                  std::clamp(target.y, 0, std::max(0, level.size.height - 1))};
    }
    const Vec2 offset = corner - toVec2(target + Point{0, 1}) * size;
    return {target, {floorToInt(offset.x), floorToInt(offset.y)}};
}

class Flattener {
public:
    Flattener(Project& project, GeneratedPictures& pictures, Warnings& warnings)
        : m_project(project), m_pictures(pictures), m_warnings(warnings) {}

    void flatten(Level& level) {
        editEachLayer(level.layers, [&](Layer& layer) {
            m_ids = IdSource(mixHash(level.id.value, layer.id.value));
            if (layer.cellSize == level.cellSize) {
                layer.cellSize.reset();
            }
            if (layer.as<ValueLayer>()) {
                warn(layer, rulesOf(level).hasBoard()
                                ? "Tiled has no puzzle boards; it becomes plain tiles"
                                : "Tiled has no value layers; it becomes coloured tiles");
                paintValues(layer, level);
            }
            if (layer.cellSize && layer.as<TileLayer>()) {
                moveToLevelGrid(layer, level);
            }
        });
    }

private:
    void warn(const Layer& layer, std::string cause) {
        m_warnings.push_back({{}, fmt::format("layer \"{}\"", layer.name), std::move(cause)});
    }

    void paintValues(Layer& layer, const Level& level) {
        auto made = valuesAsTiles(*layer.as<ValueLayer>(), level.gridOf(layer),
                                  m_ids.next<SheetId>(), layer.name, m_pictures);
        if (!made) {
            warn(layer, "it has more values than fit in an image, and is left empty");
            layer.content = TileLayer{};
            return;
        }
        if (layer.cellSize && layer.collision) {
            // The layer's own collision would fill cells of the level's size.
            const RectF whole = RectF::at({}, toVec2(*layer.cellSize));
            for (auto& [key, tile] : made->sheet.tiles) {
                tile.collision = {CollisionShape::rectangle(*layer.collision, whole)};
            }
            layer.collision.reset();
        }
        const auto twin = std::ranges::find_if(m_project.sheets, [&](const Tilesheet& sheet) {
            const Bitmap* picture = m_pictures.find(sheet.image.path);
            return picture && sheet.name == made->sheet.name && sheet.tiles == made->sheet.tiles &&
                   *picture == *m_pictures.find(made->sheet.image.path);
        });
        const SheetId sheet =
            twin != m_project.sheets.end() ? twin->id : m_project.sheets.add(made->sheet).id;
        TileLayer tiles;
        tiles.tiles.words() = translateWords(made->layer.tiles.words(), [&](std::uint32_t word) {
            return tiles.tiles.encode({{sheet, made->layer.tiles.decode(word).tile.key}, {}});
        });
        layer.content = std::move(tiles);
    }

    /// A layer's own collision fills cells of the level's size; a tile's shape can be any size.
    Layer collisionOf(const Layer& layer, const Level& level) {
        const Color grey{128, 128, 128};
        ValueLayer filled{.meanings = {{1, {.color = grey, .collision = layer.collision}}}};
        layer.as<TileLayer>()->tiles.words().forEach(
            [&](Point cell, std::uint32_t) { filled.values.set(cell, 1); });
        Layer made = makeLayer(m_ids.next<LayerId>(), layer.name + " collision", std::move(filled));
        made.cellSize = layer.cellSize;
        made.style.visible = false;
        paintValues(made, level);
        splitByOffset(made, level);
        return made;
    }

    /// Makes it a group, unless all its tiles need the same offset.
    void splitByOffset(Layer& layer, const Level& level) {
        const Size ownSize = level.gridOf(layer).cellSize;
        std::map<Point, TileLayer> byOffset;
        layer.as<TileLayer>()->tiles.forEach([&](Point cell, const Cell& tile) {
            const Anchor anchor = anchorOf(cell, ownSize, level);
            byOffset[anchor.offset].tiles.set(anchor.cell, tile);
        });
        layer.cellSize.reset();
        if (byOffset.size() == 1) {
            layer.style.offset = layer.style.offset + toVec2(byOffset.begin()->first);
            layer.content = std::move(byOffset.begin()->second);
        } else if (!byOffset.empty()) {
            GroupLayer group;
            for (auto& [offset, tiles] : byOffset) {
                const std::string name = fmt::format("{} {}", layer.name, group.layers.size() + 1);
                group.layers.push_back(makeLayer(m_ids.next<LayerId>(), name, std::move(tiles)));
                group.layers.back().style.offset = toVec2(offset);
            }
            layer.content = std::move(group);
        }
    }

    void moveToLevelGrid(Layer& layer, const Level& level) {
        if (!level.lattice.isOrthogonal()) {
            warn(layer, "Tiled has one cell size for a map; this layer's own is lost");
            layer.cellSize.reset();
            return;
        }
        warn(layer, "Tiled has one cell size for a map; offsets keep these tiles in place");
        if (usesFittedTiles(*layer.as<TileLayer>())) {
            warn(layer, "tiles that are fitted to their cell take the map's cell size");
        }
        if (!layer.collision) {
            splitByOffset(layer, level);
            return;
        }
        Layer collision = collisionOf(layer, level);
        Layer tiles = makeLayer(m_ids.next<LayerId>(), layer.name, std::move(layer.content));
        tiles.cellSize = std::exchange(layer.cellSize, std::nullopt);
        splitByOffset(tiles, level);
        layer.collision.reset();
        layer.content = GroupLayer{{std::move(tiles), std::move(collision)}};
    }

    bool usesFittedTiles(const TileLayer& layer) const {
        return std::ranges::any_of(layer.tiles.palette(), [this](const TileRef& tile) {
            const Tilesheet* sheet = m_project.sheets.find(tile.sheet);
            return sheet && sheet->fit != TileFit::Natural;
        });
    }

    Project& m_project;
    GeneratedPictures& m_pictures;
    Warnings& m_warnings;
    /// Begun afresh for each layer, so that what is made of it has the same ids in every export.
    IdSource m_ids;
};

} // namespace
} // namespace tilestride::tiled

namespace tilestride {

Project flattenForTiled(Project project, GeneratedPictures& pictures, Warnings& warnings) {
    tiled::Flattener flattener(project, pictures, warnings);
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        flattener.flatten(project.levels.editAt(index));
    }
    return project;
}

} // namespace tilestride
