#include "core/scene/level_scene.h"

#include "core/base/collection_indices.h"
#include "core/base/overloaded.h"
#include "core/model/image_origin.h"
#include "core/play/sokoban/board.h"
#include "core/scene/entity_index.h"
#include "core/scene/modes/ruleset.h"
#include "core/scene/object_colors.h"
#include "core/scene/puzzle/board_scene.h"

#include <numeric>
#include <unordered_map>

namespace tilestride {
namespace {

/// Such instances of a prefab differ only in where they are.
bool isPlainInstance(const Entity& entity) {
    return entity.components.empty() && entity.removedComponents.empty() &&
           entity.motion.tracks.empty();
}

/// Draws the plain instances of each prefab as copies of one, which spares reading their fields.
class InstanceCopier {
public:
    InstanceCopier(const PlacedLayer& placed, const SceneOptions& options)
        : m_placed(placed), m_options(options) {}

    /// `area` is in the layer's pixels.
    void draw(DrawList& list, const EntityView& instance, const std::optional<RectF>& area) {
        const Entity& entity = instance.entity();
        const Original& original = originalOf(*list.project, instance);
        if (area && !area->touches(original.bounds.translated(entity.position))) {
            return;
        }
        list.hasMovingEntities = list.hasMovingEntities || original.list.hasMovingEntities;
        for (const DrawItem& item : original.list.items) {
            DrawItem& copy = list.items.emplace_back(item);
            copy.entity = entity.id;
            std::visit(
                [&](auto& content) {
                    if constexpr (requires { content.transform; }) {
                        content.transform.origin = content.transform.origin + entity.position;
                    }
                },
                copy.content);
        }
    }

private:
    /// An instance at the layer's origin.
    struct Original {
        DrawList list;
        RectF bounds;
    };

    const Original& originalOf(const Project& project, const EntityView& instance) {
        const auto [known, isNew] = m_originals.try_emplace(instance.prefab());
        Original& original = known->second;
        if (isNew) {
            const Transform projection = m_placed.grid.projection();
            Pose pose = poseAt(instance, m_options.time, m_options.motionTime);
            pose.placement.position = {};
            original.list.project = &project;
            drawEntity(original.list, instance, pose, m_placed.layer->id, m_placed.style,
                       projection);
            original.bounds =
                shapeTransform(instance, pose.placement, projection).mapBounds(pose.placement.box);
        }
        return original;
    }

    const PlacedLayer& m_placed;
    const SceneOptions& m_options;
    std::unordered_map<const Prefab*, Original> m_originals;
};

/// Back to front: at least those that touch `area`, in the layer's pixels.
std::vector<EntityView> entitiesAround(const Project& project, const Level& level,
                                       const PlacedLayer& placed, const RectF& area,
                                       const SceneOptions& options) {
    const ObjectLayer& objects = *placed.layer->as<ObjectLayer>();
    std::vector<std::size_t> indices;
    std::ranges::set_union(options.index->candidates(project, level, placed, area),
                           indicesOf(objects.entities, options.strays),
                           std::back_inserter(indices));
    return entitiesInDrawOrder(project, objects, indices);
}

void drawObjects(DrawList& list, const Level& level, const PlacedLayer& placed,
                 const SceneOptions& options) {
    const bool canSkip = options.area && placed.style.parallax == Vec2{1, 1};
    const RectF area =
        options.area.value_or(RectF{}).translated(-placed.style.offset).grown(pictureOverhang);
    const Transform projection = placed.grid.projection();
    const auto entities =
        canSkip && options.index
            ? entitiesAround(*list.project, level, placed, area, options)
            : entitiesInDrawOrder(*list.project, *placed.layer->as<ObjectLayer>());
    if (const std::size_t needed = list.items.size() + entities.size();
        canSkip && options.index && needed > list.items.capacity()) {
        // At least twice the room, or each of many layers would move all the items before it.
        list.items.reserve(std::max(needed, 2 * list.items.capacity()));
    }
    InstanceCopier copier(placed, options);
    const auto draw = [&](const EntityView& entity) {
        if (!options.adjustPose && isPlainInstance(entity.entity())) {
            copier.draw(list, entity, canSkip ? std::optional(area) : std::nullopt);
            return;
        }
        Pose pose = poseAt(entity, options.time, options.motionTime);
        if (options.adjustPose) {
            options.adjustPose(entity, pose);
        }
        if (!canSkip ||
            area.touches(
                shapeTransform(entity, pose.placement, projection).mapBounds(pose.placement.box))) {
            drawEntity(list, entity, pose, placed.layer->id, placed.style, projection);
        }
    };
    const ObjectColors colors(*list.project, level, *placed.layer);
    for (const EntityView& entity : entities) {
        const std::size_t before = list.items.size();
        draw(entity);
        auto* shape = options.colorsShapes && list.items.size() > before
                          ? std::get_if<ShapeItem>(&list.items[before].content)
                          : nullptr;
        if (shape && !shape->tangible) {
            shape->color = colors.of(entity.entity(), shape->color);
        }
    }
}

/// Says whether the layer is a puzzle's board, and so was drawn.
bool drawAsBoard(DrawList& list, const Level& level, const PlacedLayer& placed,
                 const SceneOptions& options) {
    if (!rulesOf(level).hasBoard() || placed.layer != boardLayer(level)) {
        return false;
    }
    const auto board = boardOf(level);
    if (!board) {
        return false;
    }
    const LayerStyle& style = placed.style;
    const Grid grid{placed.grid.cellSize, placed.grid.boundsOf(cellBounds(level)).origin()};
    const std::size_t first = list.items.size();
    drawBoard(list, *board, grid,
              {.area = style.parallax == Vec2{1, 1} ? options.area : std::nullopt});
    for (DrawItem& item : std::span(list.items).subspan(first)) {
        item = {std::move(item.content), style.opacity,    style.tint,
                style.parallax,          placed.layer->id, {}};
    }
    return true;
}

} // namespace

std::vector<EntityView> entitiesInDrawOrder(const Project& project, const ObjectLayer& layer) {
    std::vector<std::size_t> all(layer.entities.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return entitiesInDrawOrder(project, layer, all);
}

std::vector<EntityView> entitiesInDrawOrder(const Project& project, const ObjectLayer& layer,
                                            std::span<const std::size_t> indices) {
    using Keyed = std::pair<std::pair<std::int64_t, double>, EntityView>;
    std::vector<Keyed> keyed;
    keyed.reserve(indices.size());
    std::unordered_map<const Prefab*, std::int64_t> plainDepths;
    const auto depthOf = [&](const EntityView& view) {
        if (!isPlainInstance(view.entity())) {
            return view.get(field::depth);
        }
        const auto [known, isNew] = plainDepths.try_emplace(view.prefab());
        if (isNew) {
            known->second = view.get(field::depth);
        }
        return known->second;
    };
    for (const std::size_t index : indices) {
        const Entity& entity = layer.entities[index];
        const EntityView view(project, entity);
        keyed.push_back({{depthOf(view), layer.sortByY ? entity.position.y : 0}, view});
    }
    if (!std::ranges::is_sorted(keyed, {}, &Keyed::first)) {
        std::ranges::stable_sort(keyed, {}, &Keyed::first);
    }

    std::vector<EntityView> ordered;
    ordered.reserve(keyed.size());
    std::ranges::transform(keyed, std::back_inserter(ordered), &Keyed::second);
    return ordered;
}

DrawList drawLevel(const Project& project, const Level& level, const SceneOptions& options) {
    DrawList list{.project = &project, .time = options.time, .background = level.background};
    for (const PlacedLayer& placed : drawnLayers(level)) {
        const LayerStyle& style = placed.style;
        if (!style.visible || drawAsBoard(list, level, placed, options)) {
            continue;
        }
        const auto add = [&](auto content) {
            const LayerId shownAs = placed.isPlane ? placed.parent : placed.layer->id;
            list.items.push_back({content, style.opacity, style.tint, style.parallax, shownAs, {}});
        };
        std::visit(Overloaded{
                       [&](const TileLayer& layer) { add(TilesItem{&layer.tiles, placed.grid}); },
                       [&](const ValueLayer& layer) { add(ValuesItem{&layer, placed.grid}); },
                       [&](const ImageLayer& layer) {
                           add(BackdropItem{&layer, imageOrigin(level) + style.offset});
                       },
                       [&](const ObjectLayer&) {
                           if (options.withObjects) {
                               drawObjects(list, level, placed, options);
                           }
                       },
                       [](const GroupLayer&) {},
                       [](const RuleLayer&) {},
                   },
                   placed.layer->content);
    }
    return list;
}

} // namespace tilestride
