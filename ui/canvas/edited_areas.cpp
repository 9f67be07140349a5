#include "ui/canvas/edited_areas.h"

#include "core/edit/change_set.h"
#include "core/edit/layer_tree.h"
#include "core/scene/changed_cells.h"
#include "core/scene/entity_scene.h"
#include "core/scene/item_bounds.h"
#include "core/scene/modes/ruleset.h"

namespace tilestride::ui {
namespace {

constexpr std::size_t mostEditsFollowed = 64;

/// Cells too small to animate show their first frame, which may be of another size.
double overhangOfTiles(const TilesItem& tiles, const TilePainting& shown) {
    return std::max(TileLooks(tiles, shown).overhang(),
                    TileLooks(tiles, {shown.project, shown.images}).overhang());
}

/// Each of these says whether it could tell.
bool addEditedCells(std::vector<RectF>& areas, const Layer& before, const PlacedLayer& after,
                    const TilePainting& shown) {
    std::vector<Rect> cells;
    double overhang = 0;
    if (const auto* values = after.layer->as<ValueLayer>()) {
        cells = changedCells(before.as<ValueLayer>()->values, values->values);
    } else if (const auto* painted = after.layer->as<TileLayer>()) {
        const TileGrid& old = before.as<TileLayer>()->tiles;
        cells = changedCells(old, painted->tiles);
        const bool sameTiles = old.palette() == painted->tiles.palette();
        if (!cells.empty() || !sameTiles) {
            overhang = overhangOfTiles({&painted->tiles, after.grid}, shown);
        }
        // The overhang settles the way in which the whole layer is drawn.
        if (!sameTiles && overhang != overhangOfTiles({&old, after.grid}, shown)) {
            return false;
        }
    }
    for (const Rect& box : cells) {
        areas.push_back(after.grid.boundsOf(box).grown(overhang));
    }
    return true;
}

bool addEntityAreas(std::vector<RectF>& areas, const PlacedLayer& placed,
                    const std::vector<EntityId>& ids, const TilePainting& shown, Time motionTime) {
    const auto* objects = placed.layer->as<ObjectLayer>();
    DrawList list{.project = &shown.project};
    for (const EntityId id : ids) {
        if (const Entity* entity = objects ? objects->entities.find(id) : nullptr) {
            const EntityView view(shown.project, *entity);
            drawEntity(list, view, poseAt(view, shown.time, motionTime), placed.layer->id,
                       placed.style, placed.grid.projection());
        }
    }
    for (const DrawItem& item : list.items) {
        const auto bounds = boundsOfItem(item);
        if (!bounds) {
            return false;
        }
        areas.push_back(*bounds);
    }
    return true;
}

} // namespace

std::optional<std::vector<RectF>> editedAreas(const Project& before, const TilePainting& shown,
                                              LevelId level, Time motionTime) {
    const ChangeSet changes = compare(before, shown.project);
    if (changes.info || !changes.sheets.empty() || !changes.clips.empty() ||
        !changes.prefabs.empty()) {
        return std::nullopt;
    }
    std::vector<RectF> areas;
    const LevelChange* change = changes.find(level);
    if (!change) {
        return areas;
    }
    const Level* old = before.levels.find(level);
    const Level* now = shown.project.levels.find(level);
    // A piece of a puzzle's board is drawn to suit the others.
    if (!old || !now || change->info || change->layers || rulesOf(*now).hasBoard() ||
        change->cells.size() + change->entities.size() > mostEditsFollowed) {
        return std::nullopt;
    }
    const LayersById oldLayers = layersById(drawnLayers(*old));
    for (const PlacedLayer& placed : drawnLayers(*now)) {
        const PlacedLayer& earlier = oldLayers.at(placed.layer->id);
        if (!addEditedCells(areas, *earlier.layer, placed, shown) ||
            !addEntityAreas(areas, earlier, change->entities, shown, motionTime) ||
            !addEntityAreas(areas, placed, change->entities, shown, motionTime)) {
            return std::nullopt;
        }
    }
    return areas;
}

} // namespace tilestride::ui
