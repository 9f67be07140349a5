#include "core/play/platformer/stage.h"

#include "core/model/entity_view.h"
#include "core/play/platformer/jump_measures.h"
#include "core/play/platformer/walking.h"
#include "core/play/playable_lattice.h"

#include <fmt/format.h>

#include <functional>

namespace tilestride {
namespace {

constexpr std::array<std::pair<std::string_view, Role>, 9> componentRoles{{
    {component::solid, Role::Solid},
    {component::oneWay, Role::OneWay},
    {component::hazard, Role::Hazard},
    {component::goal, Role::Goal},
    {component::checkpoint, Role::Checkpoint},
    {component::coin, Role::Coin},
    {component::spring, Role::Spring},
    {component::door, Role::Door},
    {component::enemy, Role::Enemy},
}};

/// A spawn without a size marks where the feet go.
Box spawnBox(const Box& marked, const PlatformerSettings& settings) {
    return marked.empty() ? standingOn(marked, {settings.playerWidth, settings.playerHeight})
                          : marked;
}

Box placedBox(const EntityView& entity, Vec2 offset) {
    return toFixed(entity.placement().bounds().translated(offset));
}

std::vector<Collider> shapesOf(const EntityView& entity, Vec2 offset, Role role) {
    const EntityId id = entity.entity().id;
    const Box box = placedBox(entity, offset);
    if (box.size() == FixedVec{}) {
        if (bearsWeight(role)) {
            return {};
        }
        // A point on the ground would otherwise only ever touch the feet that pass it.
        return {{box.swept({0, -1}), role, id}};
    }
    const Placement placement = entity.placement();
    const Transform transform = Transform::translation(offset) * placement.transform();
    if (entity.shapeKind() == ShapeKind::Polygon) {
        return polygonColliders(entity.get(field::points), transform, role, id);
    }
    if (entity.shapeKind() == ShapeKind::Rectangle && placement.rotation != 0) {
        return polygonColliders(Collider{toFixed(placement.box)}.outline(), transform, role, id);
    }
    return {{box, role, id}};
}

/// Within bounds that keep the product from overflowing.
Fixed timesField(Fixed value, double factor) {
    constexpr double largestFactor = 1000;
    const Fixed share = toFixed(std::clamp(factor, 0.0, largestFactor));
    return value / fixedPerPixel * share + shareOf(value % fixedPerPixel, share);
}

class StageBuilder {
public:
    StageBuilder(const Project& project, const Level& level)
        : m_project(project),
          m_level(level),
          m_stage{.settings = platformerSettings(project, level),
                  .bounds = toFixed(pixelBounds(level))} {}

    Stage build() && {
        for (const PlacedLayer& placed : placedLayers(m_level)) {
            if (auto cells = CellColliders::of(m_project, placed)) {
                m_stage.layers.push_back(std::move(*cells));
            }
        }
        forEachEntity(m_level, [this](const Entity& entity, const PlacedLayer& placed) {
            add(EntityView(m_project, entity), placed.style.offset);
        });
        m_stage.coinCount = m_stage.coins.size();
        m_stage.stillIndex = indexOf(m_stage.stillEntities, &Collider::box);
        // Before the movers are indexed, so that only what stays still shapes a patrol.
        addPatrols();
        std::ranges::stable_sort(m_stage.movers, {}, &Mover::entity);
        m_stage.moverIndex = indexOf(m_stage.movers, &Mover::reach);
        return std::move(m_stage);
    }

private:
    struct Walker {
        EntityView entity;
        std::vector<Collider> shapes;
    };

    template <class T, class Bounds>
    static BoxIndex indexOf(const std::vector<T>& things, Bounds bounds) {
        std::vector<Box> boxes(things.size());
        std::ranges::transform(things, boxes.begin(), std::mem_fn(bounds));
        return BoxIndex(boxes);
    }

    void add(const EntityView& entity, Vec2 offset) {
        if (entity.has(component::player)) {
            if (!m_stage.playerEntity) {
                m_stage.playerEntity = entity.entity().id;
                m_stage.spawn = spawnBox(placedBox(entity, offset), m_stage.settings);
                m_stage.placedSpawn = m_stage.spawn.corner();
            }
            return;
        }
        std::vector<Collider> shapes;
        for (const auto& [name, role] : componentRoles) {
            if (entity.has(name) && noteFields(entity, offset, role)) {
                std::ranges::copy(shapesOf(entity, offset, role), std::back_inserter(shapes));
            }
        }
        if (shapes.empty()) {
            return;
        }
        if (const Motion& motion = entity.entity().motion;
            motion.tracks.contains(TrackKind::Position)) {
            m_stage.movers.emplace_back(std::move(shapes), motion);
        } else if (entity.has(component::enemy)) {
            m_walkers.push_back({entity, std::move(shapes)});
        } else {
            std::ranges::copy(shapes, std::back_inserter(m_stage.stillEntities));
        }
    }

    /// Says whether the component does anything, which a door that leads nowhere does not.
    bool noteFields(const EntityView& entity, Vec2 offset, Role role) {
        const EntityId id = entity.entity().id;
        const PlatformerSettings& settings = m_stage.settings;
        if (role == Role::Checkpoint) {
            m_stage.checkpoints[id] = placedBox(entity, offset);
        } else if (role == Role::Coin) {
            m_stage.coins.insert(id);
        } else if (role == Role::Spring) {
            const Fixed fullJump = riseAt(settings.jumpSpeed, settings.gravity);
            m_stage.springs[id] = speedToRise(
                timesField(fullJump, entity.get(field::springStrength)), settings.gravity);
        } else if (role == Role::Enemy && entity.get(field::stompable)) {
            m_stage.stompableEnemies.insert(id);
        } else if (role == Role::Door) {
            if (!m_project.levels.contains(entity.get(field::doorLevel))) {
                return false;
            }
            m_stage.doors[id] = entity.get(field::doorLevel);
        }
        return true;
    }

    void addPatrols() {
        const FixedVec cell = toFixed(toVec2(m_level.cellSize));
        for (auto& [entity, shapes] : m_walkers) {
            Patrol patrol{patrolRoute({m_stage}, boundsOf(shapes), cell),
                          timesField(m_stage.settings.enemySpeed, entity.get(field::enemyPace)),
                          entity.get(field::startsLeft)};
            m_stage.movers.emplace_back(std::move(shapes), std::move(patrol));
        }
    }

    const Project& m_project;
    const Level& m_level;
    Stage m_stage;
    std::vector<Walker> m_walkers;
};

} // namespace

const Mover* Stage::findMover(EntityId entity) const {
    const auto found = std::ranges::lower_bound(movers, entity, {}, &Mover::entity);
    return found != movers.end() && found->entity() == entity ? &*found : nullptr;
}

Result<Stage> buildStage(const Project& project, const Level& level,
                         std::optional<Vec2> startFeetAt) {
    if (const auto playable = requireOrthogonal(level); !playable) {
        return failure(playable.error());
    }
    Stage stage = StageBuilder(project, level).build();
    if (!stage.playerEntity) {
        return failure({.cause = fmt::format("the level \"{}\" has no player spawn", level.name)});
    }
    if (startFeetAt) {
        stage.spawn = nearestRoom(
            {stage}, standingOn(Box::at(toFixed(*startFeetAt), {}), stage.spawn.size()));
    }
    return stage;
}

} // namespace tilestride
