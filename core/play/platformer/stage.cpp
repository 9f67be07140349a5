#include "core/play/platformer/stage.h"

#include "core/base/parallel_shares.h"
#include "core/model/built_in_prefabs.h"
#include "core/model/entity_view.h"
#include "core/play/platformer/jump_measures.h"
#include "core/play/platformer/walking.h"
#include "core/play/playable_lattice.h"

#include <fmt/format.h>

#include <functional>
#include <unordered_map>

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

/// What play asks of most entities, wherever they are. It is slow to look up, and the same for all
/// the plain instances of a prefab.
struct RoleTable {
    bool isPlayer = false;
    std::vector<Role> roles;
    /// These are read only for an entity that has a part in play.
    Placement placement;
    ShapeKind shapeKind = ShapeKind::Rectangle;

    explicit RoleTable(const EntityView& entity) : isPlayer(entity.has(component::player)) {
        for (const auto& [name, role] : componentRoles) {
            if (entity.has(name)) {
                roles.push_back(role);
            }
        }
        if (isPlayer || !roles.empty()) {
            placement = entity.placement();
            shapeKind = entity.shapeKind();
        }
    }

    bool has(Role role) const { return std::ranges::find(roles, role) != roles.end(); }
};

/// An entity where the level has it.
struct Actor {
    const EntityView& entity;
    const RoleTable& roles;
    Vec2 layerOffset;

    Placement placement() const {
        Placement placed = roles.placement;
        placed.position = entity.entity().position;
        return placed;
    }
    Box box() const { return toFixed(placement().bounds().translated(layerOffset)); }
};

void addShapes(const Actor& actor, Role role, std::vector<Collider>& shapes) {
    const EntityId id = actor.entity.entity().id;
    const Box box = actor.box();
    const Placement placement = actor.placement();
    const auto addPolygon = [&](std::span<const Vec2> points) {
        const Transform transform =
            Transform::translation(actor.layerOffset) * placement.transform();
        std::ranges::copy(polygonColliders(points, transform, role, id),
                          std::back_inserter(shapes));
    };
    if (box.size() == FixedVec{}) {
        if (!bearsWeight(role)) {
            // A point on the ground would otherwise only ever touch the feet that pass it.
            shapes.push_back({box.swept({0, -1}), role, id});
        }
    } else if (actor.roles.shapeKind == ShapeKind::Polygon) {
        addPolygon(actor.entity.get(field::points));
    } else if (actor.roles.shapeKind == ShapeKind::Rectangle && placement.rotation != 0) {
        addPolygon(Collider{toFixed(placement.box)}.outline());
    } else {
        shapes.push_back({box, role, id});
    }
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
        std::size_t entityCount = 0;
        for (const PlacedLayer& placed : drawnLayers(m_level)) {
            if (auto cells = CellColliders::of(m_project, placed)) {
                m_stage.layers.push_back(std::move(*cells));
            } else if (const auto* objects = placed.layer->as<ObjectLayer>()) {
                entityCount += objects->entities.size();
            }
        }
        m_stage.stillEntities.reserve(entityCount);
        forEachDrawnEntity(m_level, [this](const Entity& entity, const PlacedLayer& placed) {
            add(EntityView(m_project, entity), placed.style.offset);
        });
        // A set is filled many times faster in its own order.
        std::ranges::sort(m_coins);
        m_stage.coins.insert(m_coins.begin(), m_coins.end());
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
        Patrol patrol;
    };

    template <class T, class Bounds>
    static BoxIndex indexOf(const std::vector<T>& things, Bounds bounds) {
        std::vector<Box> boxes(things.size());
        std::ranges::transform(things, boxes.begin(), std::mem_fn(bounds));
        return BoxIndex(boxes);
    }

    void add(const EntityView& entity, Vec2 offset) {
        const Entity& own = entity.entity();
        if (own.components.empty() && own.removedComponents.empty()) {
            add({entity, m_roleTables.try_emplace(own.prefab, entity).first->second, offset});
        } else {
            add({entity, RoleTable(entity), offset});
        }
    }

    void add(const Actor& actor) {
        const Entity& entity = actor.entity.entity();
        if (actor.roles.isPlayer) {
            if (!m_stage.playerEntity) {
                m_stage.playerEntity = entity.id;
                m_stage.spawn = spawnBox(actor.box(), m_stage.settings);
                m_stage.placedSpawn = m_stage.spawn.corner();
            }
            return;
        }
        const bool hasPath = entity.motion.tracks.contains(TrackKind::Position);
        const bool moves = hasPath || actor.roles.has(Role::Enemy);
        std::vector<Collider> moving;
        for (const Role role : actor.roles.roles) {
            if (noteFields(actor, role)) {
                addShapes(actor, role, moves ? moving : m_stage.stillEntities);
            }
        }
        if (moving.empty()) {
            return;
        }
        if (hasPath) {
            m_stage.movers.emplace_back(std::move(moving), entity.motion);
        } else {
            m_walkers.push_back({actor.entity, std::move(moving), {}});
        }
    }

    /// Says whether the component does anything, which a door that leads nowhere does not.
    bool noteFields(const Actor& actor, Role role) {
        const EntityView& entity = actor.entity;
        const EntityId id = entity.entity().id;
        const PlatformerSettings& settings = m_stage.settings;
        if (role == Role::Checkpoint) {
            m_stage.checkpoints[id] = actor.box();
        } else if (role == Role::Coin) {
            m_coins.push_back(id);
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
        constexpr std::size_t walkersInShare = 128;
        const FixedVec cell = toFixed(toVec2(m_level.cellSize));
        parallelForInShares(m_walkers.size(), walkersInShare, [&](std::size_t index) {
            auto& [entity, shapes, patrol] = m_walkers[index];
            patrol = {patrolRoute({m_stage}, boundsOf(shapes), cell),
                      timesField(m_stage.settings.enemySpeed, entity.get(field::enemyPace)),
                      entity.get(field::startsLeft)};
        });
        m_stage.movers.reserve(m_stage.movers.size() + m_walkers.size());
        for (Walker& walker : m_walkers) {
            m_stage.movers.emplace_back(std::move(walker.shapes), std::move(walker.patrol));
        }
    }

    const Project& m_project;
    const Level& m_level;
    Stage m_stage;
    std::unordered_map<PrefabId, RoleTable> m_roleTables;
    std::vector<EntityId> m_coins;
    std::vector<Walker> m_walkers;
};

} // namespace

const Mover* Stage::findMover(EntityId entity) const {
    const auto found = std::ranges::lower_bound(movers, entity, {}, &Mover::entity);
    return found != movers.end() && found->entity() == entity ? &*found : nullptr;
}

const Entity& standInPlayer() {
    static const Entity player{.id = EntityId{1},
                               .prefab = builtin::player,
                               .components = {{std::string(component::player), {}}}};
    return player;
}

Result<Stage> buildStage(const Project& project, const Level& level,
                         std::optional<Vec2> startFeetAt) {
    if (const auto playable = requireOrthogonal(level); !playable) {
        return failure(playable.error());
    }
    Stage stage = StageBuilder(project, level).build();
    if (!stage.playerEntity && startFeetAt) {
        const RectF bounds = EntityView(project, standInPlayer()).placement().bounds();
        stage.playerEntity = standInPlayer().id;
        stage.spawn = spawnBox(toFixed(bounds), stage.settings);
        stage.placedSpawn = stage.spawn.corner();
    }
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
