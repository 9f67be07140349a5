#include "core/scene/level_scene.h"

#include "core/base/overloaded.h"
#include "core/model/image_origin.h"
#include "core/play/sokoban/board.h"
#include "core/scene/puzzle/board_scene.h"

namespace tilestride {
namespace {

/// A picture may reach this far outside its entity's box and still be drawn.
constexpr double pictureOverhang = 256;

void drawObjects(DrawList& list, const ObjectLayer& objects, const PlacedLayer& placed,
                 const SceneOptions& options) {
    const bool canSkip = options.area && placed.style.parallax == Vec2{1, 1};
    const RectF area =
        options.area.value_or(RectF{}).translated(-placed.style.offset).grown(pictureOverhang);
    const Transform projection = placed.grid.projection();
    for (const EntityView& entity : entitiesInDrawOrder(*list.project, objects)) {
        Pose pose = poseAt(entity, options.time, options.motionTime);
        if (options.adjustPose) {
            options.adjustPose(entity, pose);
        }
        if (!canSkip ||
            area.touches(
                shapeTransform(entity, pose.placement, projection).mapBounds(pose.placement.box))) {
            drawEntity(list, entity, pose, placed.layer->id, placed.style, projection);
        }
    }
}

/// Says whether the layer is a puzzle's board, and so was drawn.
bool drawAsBoard(DrawList& list, const Level& level, const PlacedLayer& placed,
                 const SceneOptions& options) {
    if (level.mode != LevelMode::Sokoban || placed.layer != boardLayer(level)) {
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
    using Keyed = std::pair<std::pair<std::int64_t, double>, EntityView>;
    std::vector<Keyed> keyed;
    keyed.reserve(layer.entities.size());
    for (const Entity& entity : layer.entities) {
        const EntityView view(project, entity);
        keyed.push_back({{view.get(field::depth), layer.sortByY ? entity.position.y : 0}, view});
    }
    std::ranges::stable_sort(keyed, {}, &Keyed::first);

    std::vector<EntityView> ordered;
    ordered.reserve(keyed.size());
    std::ranges::transform(keyed, std::back_inserter(ordered), &Keyed::second);
    return ordered;
}

DrawList drawLevel(const Project& project, const Level& level, const SceneOptions& options) {
    DrawList list{.project = &project, .time = options.time, .background = level.background};
    for (const PlacedLayer& placed : placedLayers(level)) {
        const LayerStyle& style = placed.style;
        if (!style.visible || drawAsBoard(list, level, placed, options)) {
            continue;
        }
        const auto add = [&](auto content) {
            list.items.push_back(
                {content, style.opacity, style.tint, style.parallax, placed.layer->id, {}});
        };
        std::visit(Overloaded{
                       [&](const TileLayer& layer) { add(TilesItem{&layer.tiles, placed.grid}); },
                       [&](const ValueLayer& layer) { add(ValuesItem{&layer, placed.grid}); },
                       [&](const ImageLayer& layer) {
                           add(BackdropItem{&layer, imageOrigin(level) + style.offset});
                       },
                       [&](const ObjectLayer& layer) {
                           if (options.withObjects) {
                               drawObjects(list, layer, placed, options);
                           }
                       },
                       [](const GroupLayer&) {},
                   },
                   placed.layer->content);
    }
    return list;
}

} // namespace tilestride
