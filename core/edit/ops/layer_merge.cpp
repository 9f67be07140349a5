#include "core/edit/ops/layer_merge.h"

#include "core/base/text.h"
#include "core/edit/ops/layer_ops.h"
#include "core/model/entity_view.h"

#include <algorithm>

namespace tilestride {
namespace {

/// By how many cells the upper grid lies from the lower, if that is a whole number of them.
std::optional<Point> cellShiftBetween(const Level& level, const Layer& upper, const Layer& lower) {
    const Grid from{upper.cellSize.value_or(level.cellSize), upper.style.offset, level.lattice};
    const Grid to{lower.cellSize.value_or(level.cellSize), lower.style.offset, level.lattice};
    const Point shift = to.cellAt(from.boundsOf(Point{}).center());
    // Two cells are compared, since staggered rows must match in both kinds.
    const auto matches = [&](Point cell) {
        return to.boundsOf(cell + shift) == from.boundsOf(cell);
    };
    return matches({0, 0}) && matches({1, 1}) ? std::optional(shift) : std::nullopt;
}

/// Merging must not push tiles out of the level, where they could not be reached.
bool tilesFitBelow(const Level& level, const Layer& upper, const Layer& lower) {
    const auto shift = cellShiftBetween(level, upper, lower);
    if (!shift || *shift == Point{}) {
        return shift.has_value();
    }
    const Rect room = paintableCells(level, lower);
    return room.united(upper.as<TileLayer>()->tiles.bounds().translated(*shift)) == room;
}

using LayerCollision = std::optional<CollisionKind>;
/// Not at all, as a whole, or by the shapes of its tile.
using CellCollision = std::variant<std::monostate, CollisionKind, Cell>;

CellCollision collisionOfCell(const Project& project, Size cellSize, LayerCollision ofLayer,
                              const Cell& cell) {
    if (ofLayer && !cell.empty()) {
        return *ofLayer;
    }
    const Tilesheet* sheet = project.sheets.find(cell.tile.sheet);
    if (!sheet || sheet->tile(cell.tile.key).collision.empty()) {
        return {};
    }
    const auto& shapes = sheet->tile(cell.tile.key).collision;
    const bool fillsCell = shapes.size() == 1 && shapes[0].form == CollisionForm::Rectangle &&
                           shapes[0].bounds == RectF::at({}, toVec2(cellSize)) &&
                           sheet->pictureOf(cell.tile.key).source.size() == cellSize &&
                           sheet->drawOffset == decltype(sheet->drawOffset){} &&
                           (!cell.flips.diagonal || cellSize.width == cellSize.height);
    return fillsCell ? CellCollision(shapes[0].kind) : CellCollision(cell);
}

bool isBareLayer(const Layer& layer) {
    const auto* tiles = layer.as<TileLayer>();
    return tiles ? tiles->tiles.empty() : layer.as<ObjectLayer>()->entities.empty();
}

/// Two layers that can be merged.
struct LayerPair {
    const Project& project;
    const Level& level;
    const Layer& upper;
    const Layer& lower;

    /// Whether every cell collides as it did in the two, if the merged layer has `collision`.
    bool playsTheSameWith(LayerCollision collision) const {
        if (!upper.as<TileLayer>()) {
            return true;
        }
        const TileGrid& above = upper.as<TileLayer>()->tiles;
        const TileGrid& below = lower.as<TileLayer>()->tiles;
        const Point shift = cellShiftBetween(level, upper, lower).value_or(Point{});
        const Size cellSize = level.gridOf(lower).cellSize;
        bool same = true;
        const auto visit = [&](Point cell) {
            const Cell top = above.at(cell - shift);
            const Cell bottom = below.at(cell);
            const CellCollision first = collisionOfCell(project, cellSize, upper.collision, top);
            const CellCollision second =
                collisionOfCell(project, cellSize, lower.collision, bottom);
            const CellCollision merged =
                collisionOfCell(project, cellSize, collision, top.empty() ? bottom : top);
            const CellCollision none;
            return (merged == first && (second == none || second == first)) ||
                   (merged == second && first == none);
        };
        above.words().forEach(
            [&](Point cell, std::uint32_t) { same = same && visit(cell + shift); });
        below.words().forEach([&](Point cell, std::uint32_t) { same = same && visit(cell); });
        return same;
    }

    /// Whether all of the upper layer's entities would still be drawn in front.
    bool keepsDrawingOrder() const {
        const auto* above = upper.as<ObjectLayer>();
        const auto* below = lower.as<ObjectLayer>();
        if (!above) {
            return true;
        }
        const auto depth = [&](const Entity& entity) {
            return EntityView(project, entity).get(field::depth);
        };
        return !above->sortByY && !below->sortByY &&
               depth(*std::ranges::min_element(above->entities, {}, depth)) >=
                   depth(*std::ranges::max_element(below->entities, {}, depth));
    }
};

} // namespace

LayerId mergeTargetOf(const Level& level, LayerId id) {
    const auto slot = slotOfLayer(level, id);
    const auto placed = placedLayer(level, id);
    if (!slot || !placed || slot->index == 0) {
        return {};
    }
    const Layer& upper = *placed->layer;
    const Layer& lower = *std::prev(placed->layer);
    const bool objects = upper.as<ObjectLayer>() && lower.as<ObjectLayer>();
    const bool tiles =
        upper.as<TileLayer>() && lower.as<TileLayer>() && tilesFitBelow(level, upper, lower);
    const bool locked = placed->style.locked || lower.style.locked;
    return (objects || tiles) && !locked ? lower.id : LayerId{};
}

std::vector<const char*> lossesOfMergingDown(const Project& project, const Level& level,
                                             LayerId id) {
    const Layer* target = findLayer(level, mergeTargetOf(level, id));
    if (!target) {
        return {};
    }
    const Layer& upper = *findLayer(level, id);
    const Layer& lower = *target;
    const LayerPair pair{project, level, upper, lower};
    std::vector<const char*> losses;
    const auto lose = [&](bool isLost, const char* what) {
        if (isLost) {
            losses.push_back(what);
        }
    };
    lose(!pair.playsTheSameWith(lower.collision) && !pair.playsTheSameWith(upper.collision),
         translatable("Some cells would no longer collide as they do now."));
    if (!isBareLayer(upper) && !isBareLayer(lower)) {
        const LayerStyle& a = upper.style;
        const LayerStyle& b = lower.style;
        lose(a.visible != b.visible, translatable("One layer is hidden, and the other is shown."));
        lose(a.opacity != b.opacity, translatable("Their opacities differ."));
        lose(a.tint != b.tint, translatable("Their tints differ."));
        lose(a.parallax != b.parallax, translatable("Their parallax differs."));
        lose(level.gridOf(upper) != level.gridOf(lower), translatable("Their cell sizes differ."));
        lose(!pair.keepsDrawingOrder(), translatable("Objects may be drawn in another order."));
    }
    lose(upper.properties.overriddenBy(lower.properties) !=
             lower.properties.overriddenBy(upper.properties),
         translatable("A property has another value in each layer."));
    return losses;
}

void mergeLayerDown(const Project& project, Level& level, LayerId id) {
    Layer* lower = editLayer(level, mergeTargetOf(level, id));
    if (!lower) {
        return;
    }
    const Layer& upper = *findLayer(level, id);
    const LayerPair pair{project, level, upper, *lower};
    if (upper.collision != lower->collision && !pair.playsTheSameWith(lower->collision) &&
        pair.playsTheSameWith(upper.collision)) {
        lower->collision = upper.collision;
    }
    if (isBareLayer(*lower) && !isBareLayer(upper)) {
        lower->style = upper.style;
        lower->cellSize = upper.cellSize;
        lower->content = upper.content;
    } else if (auto* target = lower->as<TileLayer>()) {
        const Point shift = cellShiftBetween(level, upper, *lower).value_or(Point{});
        upper.as<TileLayer>()->tiles.forEach(
            [&](Point cell, const Cell& value) { target->tiles.set(cell + shift, value); });
    } else {
        for (Entity entity : upper.as<ObjectLayer>()->entities) {
            entity.position = entity.position + upper.style.offset - lower->style.offset;
            lower->as<ObjectLayer>()->entities.add(std::move(entity));
        }
    }
    lower->properties = upper.properties.overriddenBy(lower->properties);
    removeLayer(level, id);
}

} // namespace tilestride
