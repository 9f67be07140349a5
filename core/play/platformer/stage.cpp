#include "core/play/platformer/stage.h"

#include "core/model/entity_view.h"

#include <fmt/format.h>

namespace tilestride {
namespace {

constexpr std::array<std::pair<std::string_view, Role>, 6> componentRoles{{
    {component::solid, Role::Solid},
    {component::oneWay, Role::OneWay},
    {component::hazard, Role::Hazard},
    {component::goal, Role::Goal},
    {component::checkpoint, Role::Checkpoint},
    {component::coin, Role::Coin},
}};

/// A spawn without a size marks where the feet go.
Box spawnBox(const Box& marked, const PlatformerSettings& settings) {
    if (!marked.empty()) {
        return marked;
    }
    const FixedVec size{settings.playerWidth, settings.playerHeight};
    return Box::at({marked.left + (marked.size().x - size.x) / 2, marked.bottom - size.y}, size);
}

void addRoles(Stage& stage, std::vector<Collider>& colliders, const EntityView& entity,
              const Box& box) {
    const EntityId id = entity.entity().id;
    const bool isPoint = box.size() == FixedVec{};
    for (const auto& [name, role] : componentRoles) {
        const bool bearsWeight = role == Role::Solid || role == Role::OneWay;
        if (!entity.has(name) || (isPoint && bearsWeight)) {
            continue;
        }
        // A point on the ground would otherwise only ever touch the feet that pass it.
        colliders.push_back({isPoint ? box.united(box.translated({0, -1})) : box, role, id});
        if (role == Role::Checkpoint) {
            stage.checkpoints[id] = box;
        } else if (role == Role::Coin) {
            ++stage.coinCount;
        }
    }
}

} // namespace

Result<Stage> buildStage(const Project& project, const Level& level) {
    Stage stage{.settings = platformerSettings(project, level),
                .bounds = toFixed(pixelBounds(level))};
    std::vector<Collider> colliders;
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& placed) {
        const EntityView view(project, entity);
        const Box box = toFixed(view.placement().bounds().translated(placed.style.offset));
        if (!view.has(component::player)) {
            addRoles(stage, colliders, view, box);
        } else if (!stage.playerEntity) {
            stage.playerEntity = entity.id;
            stage.spawn = spawnBox(box, stage.settings);
        }
    });
    if (!stage.playerEntity) {
        return failure({.cause = fmt::format("the level \"{}\" has no player spawn", level.name)});
    }
    stage.entities = ColliderTree(colliders);
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (auto cells = CellColliders::of(project, placed)) {
            stage.layers.push_back(std::move(*cells));
        }
    }
    return stage;
}

} // namespace tilestride
