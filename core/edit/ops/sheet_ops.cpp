#include "core/edit/ops/sheet_ops.h"

#include "core/base/text.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/components.h"

namespace tilestride {
namespace {

bool holdsNothing(const Level& level) {
    return std::ranges::all_of(placedLayers(level), [](const PlacedLayer& placed) {
        const auto* tiles = placed.layer->as<TileLayer>();
        const auto* values = placed.layer->as<ValueLayer>();
        const auto* objects = placed.layer->as<ObjectLayer>();
        return (!tiles || tiles->tiles.empty()) && (!values || values->values.empty()) &&
               (!objects || objects->entities.empty());
    });
}

void adoptCellSize(Project& project, Size cellSize) {
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        project.levels.editAt(index).cellSize = cellSize;
    }
    for (const Prefab& resized : builtInPrefabs(cellSize)) {
        if (Prefab* prefab = project.prefabs.edit(resized.id)) {
            const std::string shape(field::size.component);
            prefab->components[shape].set(field::size.name,
                                          *resized.components.at(shape).find(field::size.name));
        }
    }
}

CollisionShape solidBoxOf(const Tilesheet& sheet, TileKey key) {
    return CollisionShape::rectangle(CollisionKind::Solid,
                                     RectF::at({}, toVec2(sheet.pictureOf(key).source.size())));
}

} // namespace

void addAtlas(Project& project, SheetId id, const ImageRef& image, const Slicing& slicing) {
    if (project.sheets.empty() && std::ranges::all_of(project.levels, holdsNothing)) {
        adoptCellSize(project, slicing.tileSize);
    }
    std::string name = uniqueName(toUtf8(image.path.stem()), [&](const std::string& wanted) {
        return std::ranges::count(project.sheets, wanted, &Tilesheet::name) > 0;
    });
    project.sheets.add({.id = id, .name = std::move(name), .image = image, .slicing = slicing});
}

bool areSolid(const Tilesheet& sheet, const Region& tiles) {
    std::int64_t solid = 0;
    for (const auto& [key, data] : sheet.tiles) {
        const auto fillsTile = [&, tile = key](const CollisionShape& shape) {
            return shape.kind == CollisionKind::Solid && shape.form == CollisionForm::Rectangle &&
                   shape.bounds == solidBoxOf(sheet, tile).bounds;
        };
        solid += tiles.contains(key) && std::ranges::any_of(data.collision, fillsTile) ? 1 : 0;
    }
    return solid > 0 && solid == tiles.area();
}

void setSolid(Tilesheet& sheet, const Region& tiles, bool solid) {
    tiles.forEachCell([&](TileKey key) {
        if (sheet.hasTile(key)) {
            sheet.editTile(key, [&](TileData& data) {
                data.collision.assign(solid ? 1 : 0, solidBoxOf(sheet, key));
            });
        }
    });
}

} // namespace tilestride
