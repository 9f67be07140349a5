#include "core/io/ldtk/layers.h"

#include "core/base/limits.h"
#include "core/io/ldtk/tile_stack.h"

#include <fmt/core.h>

#include <limits>

namespace tilestride::ldtk {
namespace {

std::uint32_t cellValueOf(const JsonCursor& value) {
    return static_cast<std::uint32_t>(value.integer(0, std::numeric_limits<int>::max()));
}

CellGrid readValues(const JsonCursor& instance) {
    const Size cells = cellCountOf(instance);
    const int count = cells.width * cells.height;
    CellGrid values;
    const auto set = [&](const JsonCursor& place, int index, std::uint32_t value) {
        if (index < 0 || index >= count) {
            place.fail(fmt::format("the layer has only {} cells", count));
        }
        if (value != 0) {
            values.set({index % cells.width, index / cells.width}, value);
        }
    };
    if (const auto dense = given(instance, "intGridCsv")) {
        int index = 0;
        dense->forEachItem([&](const JsonCursor& each) { set(each, index++, cellValueOf(each)); });
    } else {
        // Early files list the cells that are set, and count their values from 0.
        forEachIn(instance, "intGrid", [&](const JsonCursor& each) {
            set(each, integerIn(each, "coordId"), cellValueOf(each.member("v")) + 1);
        });
    }
    return values;
}

/// `tile` is the whole tile's box, of which only `shown` may lie in the tileset's image.
Rect coveredPixels(const Rect& tile, Size shown, Flips flips) {
    return Rect::at({flips.horizontal ? tile.right() - shown.width : tile.x,
                     flips.vertical ? tile.bottom() - shown.height : tile.y},
                    shown);
}

} // namespace

Size cellSizeOf(const JsonCursor& instance) {
    const int side = integerOf(instance.member("__gridSize"), 1, limits::tileSide);
    return {side, side};
}

Size cellCountOf(const JsonCursor& instance) {
    return {integerOf(instance.member("__cWid"), 1, limits::levelSide),
            integerOf(instance.member("__cHei"), 1, limits::levelSide)};
}

Layers::Layers(const JsonCursor& definitions, Reading& reading, Tilesets& tilesets)
    : m_reading(reading), m_tilesets(tilesets), m_entities(definitions, reading, tilesets) {
    forEachIn(definitions, "layers", [this](const JsonCursor& each) { define(each); });
}

void Layers::define(const JsonCursor& stored) {
    const Vec2 lag{numberIn(stored, "parallaxFactorX", 0), numberIn(stored, "parallaxFactorY", 0)};
    if (lag.x != 0 && flagIn(stored, "parallaxScaling", false)) {
        m_reading.warn(stored, fmt::format("layer \"{}\" keeps its parallax, but is not scaled",
                                           textIn(stored, "identifier")));
    }
    Definition definition{
        .parallax = Vec2{1, 1} - lag,
        .tilePivot = {std::clamp(numberIn(stored, "tilePivotX", 0), 0.0, 1.0),
                      std::clamp(numberIn(stored, "tilePivotY", 0), 0.0, 1.0)},
        .tileset = std::max(uidIn(stored, "tilesetDefUid"), uidIn(stored, "autoTilesetDefUid"))};
    std::uint32_t position = 0;
    forEachIn(stored, "intGridValues", [&](const JsonCursor& each) {
        ++position;
        const auto value = given(each, "value");
        if (const std::uint32_t number = value ? cellValueOf(*value) : position; number != 0) {
            definition.meanings[number] = {.name = textIn(each, "identifier"),
                                           .color = colorOf(each.member("color"))};
        }
    });
    m_definitions[uidIn(stored, "uid")] = std::move(definition);
}

std::vector<Layer> Layers::readTiles(const JsonCursor& instance, const Definition& definition,
                                     Uid tileset, const Rect& inSight) {
    const Size cellSize = cellSizeOf(instance);
    std::optional<TileStack> stack;
    const auto add = [&](const JsonCursor& stored, bool isPainted) {
        if (!stack) {
            m_tilesets.ensure(tileset, cellSize.width, instance);
            stack.emplace(cellCountOf(instance), cellSize, m_tilesets.tileSize(tileset));
        }
        const Size size = m_tilesets.tileSize(tileset);
        const int mirrors = integerIn(stored, "f");
        const Flips flips{.horizontal = (mirrors & 1) != 0, .vertical = (mirrors & 2) != 0};
        const Vec2 spare = toVec2(cellSize) - toVec2(size);
        const Vec2 shift = spare * definition.tilePivot;
        // A tile is mirrored about its cell, so a large one then stands as if in another.
        const Vec2 mirrored = spare - shift * 2;
        const Point cell = pointOf(stored.member("px"));
        const Point corner = cell + Point{flips.horizontal ? floorToInt(mirrored.x) : 0,
                                          flips.vertical ? floorToInt(mirrored.y) : 0};
        const Rect box = Rect::at(corner + Point{floorToInt(shift.x), floorToInt(shift.y)}, size);
        // LDtk hides what rules put beyond the level. A cell that was painted is kept, even if its
        // layer's offset takes it out of sight.
        if (!box.intersects(inSight) &&
            !(isPainted && Rect::at({}, inSight.size()).contains(cell))) {
            return;
        }
        const CutTile cut = m_tilesets.cut(tileset, Rect::at(pointOf(stored.member("src")), size));
        stack->add({cut.tile, flips}, corner, coveredPixels(box, cut.size, flips),
                   opacityIn(stored, "a"));
    };
    forEachIn(instance, "autoLayerTiles", [&](const JsonCursor& each) { add(each, false); });
    forEachIn(instance, "gridTiles", [&](const JsonCursor& each) { add(each, true); });

    std::vector<Layer> layers;
    for (TileStack::Plane& plane : stack ? stack->finish() : std::vector<TileStack::Plane>()) {
        Layer& layer = layers.emplace_back(makeLayer({}, {}, TileLayer{std::move(plane.tiles)}));
        layer.style = {.opacity = plane.opacity, .offset = toVec2(plane.offset)};
    }
    return layers;
}

std::vector<Layer> Layers::readParts(const JsonCursor& instance, const Definition& definition,
                                     const Rect& inSight) {
    const std::string type = instance.member("__type").text();
    if (type == "Entities") {
        ObjectLayer objects;
        forEachIn(instance, "entityInstances",
                  [&](const JsonCursor& each) { objects.entities.add(m_entities.read(each)); });
        return {makeLayer({}, {}, std::move(objects))};
    }
    const Uid own = uidIn(instance, "__tilesetDefUid");
    const Uid tileset = own >= 0 ? own : definition.tileset;
    std::vector<Layer> parts = readTiles(instance, definition, tileset, inSight);
    if (type == "IntGrid") {
        Layer values = makeLayer({}, {}, ValueLayer{readValues(instance), definition.meanings});
        // LDtk shows what the rules made of the values, in their place.
        values.style.visible = tileset < 0 && parts.empty();
        parts.push_back(std::move(values));
    } else if (parts.empty()) {
        parts.push_back(makeLayer({}, {}, TileLayer{}));
    }
    return parts;
}

Layer Layers::read(const JsonCursor& instance, const LevelInfo& level, Size pixels) {
    const std::string name = instance.member("__identifier").text();
    const Definition& definition = m_definitions[uidIn(instance, "layerDefUid")];
    const Vec2 offset{numberIn(instance, "__pxTotalOffsetX", 0),
                      numberIn(instance, "__pxTotalOffsetY", 0)};
    const Rect inSight = Rect::at({-floorToInt(offset.x), -floorToInt(offset.y)}, pixels);
    std::vector<Layer> parts = readParts(instance, definition, inSight);
    const Size cellSize = cellSizeOf(instance);
    int number = 0;
    for (Layer& part : parts) {
        part.id = m_reading.newId<LayerId>();
        part.name = part.as<ValueLayer>() ? name + " values" : fmt::format("{} {}", name, ++number);
        // Of entities too, whose points count its cells.
        if (cellSize != level.cellSize) {
            part.cellSize = cellSize;
        }
    }

    Layer layer = parts.size() == 1
                      ? std::move(parts.front())
                      : makeLayer(m_reading.newId<LayerId>(), {}, GroupLayer{std::move(parts)});
    layer.name = name;
    layer.style = layer.style.within({.visible = flagIn(instance, "visible", true),
                                      .opacity = opacityIn(instance, "__opacity"),
                                      .offset = offset,
                                      .parallax = definition.parallax});
    return layer;
}

} // namespace tilestride::ldtk
