#include "core/io/tiled/import/import_object.h"

#include "core/io/tiled/import/conventions.h"

namespace tilestride::tiled {
namespace {

template <class T>
void setUnlessDefault(Entity& entity, Field<T> field, std::type_identity_t<T> value) {
    if (findFieldType(field.component, field.name)->defaultValue != Value{value}) {
        setField(entity.components, field, std::move(value));
    }
}

void importText(const Text& text, Entity& entity) {
    setField(entity.components, field::text, text.text);
    setUnlessDefault(entity, field::font, text.font);
    setUnlessDefault(entity, field::fontSize, text.pixelSize);
    setUnlessDefault(entity, field::textColor, text.color);
    setUnlessDefault(entity, field::bold, text.bold);
    setUnlessDefault(entity, field::italic, text.italic);
    setUnlessDefault(entity, field::wrap, text.wrap);
    setUnlessDefault(entity, field::alignX, toEnumValue(text.alignX));
    setUnlessDefault(entity, field::alignY, toEnumValue(text.alignY));
}

void importTileObject(const Object& object, const Cell& cell, Entity& entity,
                      ImportContext& context) {
    const Tilesheet& sheet = *context.project().sheets.find(cell.tile.sheet);
    const TileData& tile = sheet.tile(cell.tile.key);
    if (entity.className.empty()) {
        entity.className = tile.className;
    }
    entity.properties = tile.properties.overriddenBy(entity.properties);

    const Vec2 natural = toVec2(sheet.pictureOf(cell.tile.key).source.size());
    // Tiled scales the tileset's offset with the object, which is what a pivot does.
    const Vec2 offset =
        toVec2(sheet.drawOffset) * Vec2{1 / std::max(1.0, natural.x), 1 / std::max(1.0, natural.y)};
    setField(entity.components, field::tile, cell.tile);
    setField(entity.components, field::size,
             {object.size.x != 0 ? object.size.x : natural.x,
              object.size.y != 0 ? object.size.y : natural.y});
    setUnlessDefault(entity, field::pivot, context.alignmentOf(object.gid) - offset);
    setUnlessDefault(entity, field::flipX, cell.flips.horizontal);
    setUnlessDefault(entity, field::flipY, cell.flips.vertical);
    if (cell.flips.diagonal) {
        context.warn(object, "the diagonal flip of a tile object is not supported");
    }
}

} // namespace

Entity importObject(const Object& object, ImportContext& context) {
    Entity entity;
    entity.id = context.claimEntityId(object);
    entity.name = object.name;
    entity.className = object.className;
    entity.position = object.position;
    entity.properties = context.importProperties(object.properties);
    entity.foreign = object.foreign;

    // Even when zero, or a prefab's size would show through.
    setField(entity.components, field::size, object.size);
    setUnlessDefault(entity, field::shapeKind, toEnumValue(object.shape));
    setUnlessDefault(entity, field::points, object.points);
    setUnlessDefault(entity, field::rotation, object.rotation);
    setUnlessDefault(entity, field::opacity, object.opacity);
    setUnlessDefault(entity, field::visible, object.visible);
    if (object.text) {
        importText(*object.text, entity);
    }
    if (const Cell cell = context.cellOf(object.gid, object); !cell.empty()) {
        importTileObject(object, cell, entity, context);
    }
    entity.prefab = prefabOfClass(context.project(), entity.className);
    return entity;
}

} // namespace tilestride::tiled
