#include "core/edit/clipboard/clipping.h"

#include "core/edit/clipboard/asset_importer.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/renew_ids.h"
#include "core/model/entity_view.h"

namespace tilestride {

namespace {

void importContent(AssetImporter importer, Clipping& clipping) {
    importer.import(clipping.stamp);
    for (Entity& entity : clipping.entities) {
        importer.import(entity);
    }
}

} // namespace

Clipping makeClipping(const Project& source, Stamp stamp, std::vector<Entity> entities) {
    Clipping clipping{std::move(stamp), std::move(entities)};
    IdSource ids;
    importContent({source, clipping.assets, ids}, clipping);
    return clipping;
}

Clipping adoptClipping(Project& project, Clipping clipping, IdSource& ids) {
    importContent({clipping.assets, project, ids}, clipping);
    return clipping;
}

std::vector<EntityId> addEntityCopies(Level& level, LayerId preferred, std::vector<Entity> entities,
                                      Vec2 offset, IdSource& ids) {
    const auto placed = layerForEntities(level, preferred);
    const LayerId layer = placed ? placed->layer->id : ids.next<LayerId>();
    const Vec2 way = offset - (placed ? placed->style.offset : Vec2{});
    const Vec2 wholeWay = toVec2(Point{floorToInt(way.x + 0.5), floorToInt(way.y + 0.5)});

    renewIds(entities, ids);
    std::vector<EntityId> pasted;
    for (Entity& entity : entities) {
        entity.position = entity.position + wholeWay;
        // It holds the original's id in the file that it came from.
        entity.foreign = {};
        pasted.push_back(entity.id);
        addEntity(level, layer, std::move(entity));
    }
    return pasted;
}

std::vector<EntityId> pasteEntities(Project& project, LevelId level, LayerId preferred,
                                    std::vector<Entity> entities, Vec2 center, IdSource& ids) {
    Level* target = entities.empty() ? nullptr : project.levels.edit(level);
    if (!target) {
        return {};
    }
    RectF bounds = EntityView(project, entities.front()).placement().bounds();
    for (const Entity& entity : entities) {
        bounds = bounds.united(EntityView(project, entity).placement().bounds());
    }
    return addEntityCopies(*target, preferred, std::move(entities), center - bounds.center(), ids);
}

} // namespace tilestride
