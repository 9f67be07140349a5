#include "core/io/tiled/objects/object_components.h"

#include "core/base/text.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/object_alignment.h"
#include "core/model/built_in_prefabs.h"

namespace tilestride::tiled {
namespace {

const std::vector<Prefab>& uneditedBuiltIns() {
    static const std::vector<Prefab> prefabs = builtInPrefabs({});
    return prefabs;
}

template <class T>
void setUnlessDefault(Components& components, Field<T> field, std::type_identity_t<T> value) {
    if (findFieldType(field.component, field.name)->defaultValue != Value{value}) {
        setField(components, field, std::move(value));
    }
}

void addText(Components& components, const Text& text) {
    setField(components, field::text, text.text);
    setUnlessDefault(components, field::font, text.font);
    setUnlessDefault(components, field::fontSize, text.pixelSize);
    setUnlessDefault(components, field::textColor, text.color);
    setUnlessDefault(components, field::bold, text.bold);
    setUnlessDefault(components, field::italic, text.italic);
    setUnlessDefault(components, field::wrap, text.wrap);
    setUnlessDefault(components, field::alignX, toEnumValue(text.alignX));
    setUnlessDefault(components, field::alignY, toEnumValue(text.alignY));
}

void addSprite(Components& components, const Cell& cell, const Tilesheet& sheet, Vec2 size,
               Orientation orientation) {
    const Vec2 natural = toVec2(sheet.pictureOf(cell.tile.key).source.size());
    setField(components, field::tile, cell.tile);
    setField(components, field::size,
             {size.x != 0 ? size.x : natural.x, size.y != 0 ? size.y : natural.y});
    setUnlessDefault(components, field::pivot, tilePivot(sheet, cell.tile.key, orientation));
    setUnlessDefault(components, field::flipX, cell.flips.horizontal);
    setUnlessDefault(components, field::flipY, cell.flips.vertical);
    setUnlessDefault(components, field::fit, toEnumValue(objectFitOf(sheet)));
}

} // namespace

const Prefab* builtInOfClass(std::string_view className) {
    for (const Prefab& prefab : uneditedBuiltIns()) {
        if (equalsIgnoringCase(prefab.name, className)) {
            return &prefab;
        }
    }
    return nullptr;
}

std::string_view classOfBehaviour(const Components& components) {
    for (const Prefab& prefab : uneditedBuiltIns()) {
        for (const auto& [name, fields] : prefab.components) {
            if (name != component::shape && components.contains(name)) {
                return prefab.name;
            }
        }
    }
    return {};
}

const TileData& tileShown(const Project& project, const Cell& cell) {
    static const TileData none;
    const Tilesheet* sheet = project.sheets.find(cell.tile.sheet);
    return sheet ? sheet->tile(cell.tile.key) : none;
}

Vec2 tilePivot(const Tilesheet& sheet, TileKey key, Orientation orientation) {
    const Vec2 natural = toVec2(sheet.pictureOf(key).source.size());
    // Tiled scales the tileset's offset with the object, which is what a pivot does.
    const Vec2 perPixel{1 / std::max(1.0, natural.x), 1 / std::max(1.0, natural.y)};
    return objectAlignmentOf(sheet, orientation) - toVec2(sheet.drawOffset) * perPixel;
}

SpriteFit objectFitOf(const Tilesheet& sheet) {
    const bool keepsProportions = noted(sheet.foreign, "tiled.fillmode") == "preserve-aspect-fit";
    return keepsProportions || sheet.fit == TileFit::Contain ? SpriteFit::Contain
                                                             : SpriteFit::Stretch;
}

Transform slantOf(const Grid& grid) {
    const Transform projection = grid.projection();
    return {projection.xAxis, projection.yAxis, {}};
}

Components componentsOf(const Object& object, std::string_view className, const Cell& cell,
                        const Project& project, const Grid& grid) {
    const Prefab* builtIn = builtInOfClass(className);
    Components components = builtIn ? builtIn->components : Components{};
    Points points = object.points;
    for (Vec2& point : points) {
        point = slantOf(grid).map(point);
    }
    setField(components, field::size, object.size);
    setUnlessDefault(components, field::shapeKind, toEnumValue(object.shape));
    setUnlessDefault(components, field::points, std::move(points));
    setUnlessDefault(components, field::rotation, object.rotation);
    setUnlessDefault(components, field::opacity, object.opacity);
    setUnlessDefault(components, field::visible, object.visible);
    if (object.text) {
        addText(components, *object.text);
    }
    if (const Tilesheet* sheet = project.sheets.find(cell.tile.sheet)) {
        addSprite(components, cell, *sheet, object.size, grid.lattice.orientation);
    }
    return components;
}

} // namespace tilestride::tiled
