#include "core/solve/problems/places.h"

#include "core/base/text.h"
#include "core/edit/workspace.h"
#include "core/model/entity_view.h"

namespace tilestride {
namespace {

void selectWithinLevel(Workspace& workspace, const ProblemPlace& place) {
    workspace.level.set(place.level);
    const Level& level = *workspace.currentLevel();
    const bool hasLayer = findLayer(level, place.layer) != nullptr;
    const bool hasEntity = findEntity(level, place.entity) != nullptr;
    if (hasLayer) {
        workspace.layer.set(place.layer);
    }
    workspace.selectedCells.set(hasLayer ? Region::fromCells(place.cells) : Region());
    workspace.selectedEntities.set(hasEntity ? std::vector{place.entity} : std::vector<EntityId>());
    if (hasEntity) {
        workspace.subject.set(Subject::Entities);
    } else {
        workspace.subject.set(hasLayer ? Subject::Layer : Subject::Level);
    }
}

const Layer* layerAt(const Level& level, LayerId id, const LayerIndex& layers) {
    if (const auto known = layers.find({level.id, id}); known != layers.end()) {
        return known->second;
    }
    return id ? findLayer(level, id) : nullptr;
}

const Entity* entityAt(const Level& level, const Layer* layer, EntityId id) {
    if (!id) {
        return nullptr;
    }
    const auto* objects = layer ? layer->as<ObjectLayer>() : nullptr;
    return objects ? objects->entities.find(id) : findEntity(level, id);
}

} // namespace

LayerIndex layerIndexOf(const Project& project) {
    LayerIndex layers;
    for (const Level& level : project.levels) {
        for (const PlacedLayer& placed : placedLayers(level)) {
            layers.try_emplace({level.id, placed.layer->id}, placed.layer);
        }
    }
    return layers;
}

std::vector<PlacePart> placeParts(const Project& project, const ProblemPlace& place,
                                  const LayerIndex& layers) {
    std::vector<PlacePart> parts;
    const auto add = [&parts](std::string_view kind, const char* text, const auto* thing) {
        if (thing) {
            parts.push_back({kind, text, thing->name});
        }
    };
    if (const Level* level = project.levels.find(place.level)) {
        add("level", translatable("level \"%1\""), level);
        const Layer* layer = layerAt(*level, place.layer, layers);
        add("layer", translatable("layer \"%1\""), layer);
        if (const Entity* entity = entityAt(*level, layer, place.entity)) {
            const std::string name = EntityView(project, *entity).displayName();
            parts.push_back({"entity", translatable("object \"%1\""),
                             name.empty() ? entity->id.toString() : name});
        }
    }
    if (place.replay) {
        parts.push_back({"replay", translatable("replay \"%1\""), *place.replay});
    }
    add("prefab", translatable("prefab \"%1\""), project.prefabs.find(place.prefab));
    add("clip", translatable("clip \"%1\""), project.clips.find(place.clip));
    add("sheet", translatable("tilesheet \"%1\""), project.sheets.find(place.sheet));
    return parts;
}

std::vector<Words> describePlace(const Project& project, const ProblemPlace& place,
                                 const LayerIndex& layers) {
    std::vector<Words> words;
    for (const PlacePart& part : placeParts(project, place, layers)) {
        words.push_back({part.text, {part.name}});
    }
    const auto addPoint = [&words](const char* text, Point point) {
        words.push_back({text, {std::to_string(point.x), std::to_string(point.y)}});
    };
    if (!place.cells.empty()) {
        addPoint(translatable("cell (%1, %2)"), place.cells.front());
    }
    if (place.tile) {
        addPoint(translatable("tile (%1, %2)"), *place.tile);
    }
    if (words.empty()) {
        words.push_back({translatable("project")});
    }
    return words;
}

std::optional<RectF> areaOfPlace(const Project& project, const ProblemPlace& place) {
    const Level* level = project.levels.find(place.level);
    const auto placed = level ? placedLayer(*level, place.layer) : std::nullopt;
    if (place.player || !placed) {
        return place.player;
    }
    if (!place.cells.empty()) {
        return placed->grid.boundsOf(Rect::at(place.cells.front(), {1, 1}));
    }
    if (const Entity* entity = findEntity(*level, place.entity)) {
        return EntityView(project, *entity).placement().bounds().translated(placed->style.offset);
    }
    return std::nullopt;
}

void selectPlace(Workspace& workspace, const ProblemPlace& place) {
    const Project& project = workspace.project();
    if (project.levels.contains(place.level)) {
        selectWithinLevel(workspace, place);
    } else if (project.prefabs.contains(place.prefab)) {
        workspace.prefab.set(place.prefab);
        workspace.subject.set(Subject::Prefab);
    } else if (project.clips.contains(place.clip)) {
        workspace.clip.set(place.clip);
    } else if (project.sheets.contains(place.sheet)) {
        workspace.sheet.set(place.sheet);
        workspace.selectedTiles.set(place.tile ? Region::fromCells({*place.tile}) : Region());
        workspace.subject.set(place.tile ? Subject::Tiles : Subject::Sheet);
    } else {
        workspace.subject.set(Subject::Project);
    }
}

} // namespace tilestride
