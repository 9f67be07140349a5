#include "core/edit/ops/frame_ops.h"

#include "core/base/limits.h"
#include "core/edit/ops/cell_words.h"
#include "core/edit/ops/property_ops.h"
#include "core/model/cell_blocks.h"
#include "core/model/entity_view.h"
#include "core/model/image_origin.h"
#include "core/model/stagger.h"
#include "core/scene/entity_scene.h"

namespace tilestride {
namespace {

/// Every row keeps its shift, though its number may go from odd to even.
Lattice latticeFrom(Lattice lattice, Point first) {
    if (isStaggered(lattice)) {
        lattice.staggerEven = isShifted(lattice, first);
    }
    return lattice;
}

/// How far a grid's pixels move when `first` becomes cell (0, 0) of `lattice`.
Vec2 shiftToFirst(const Grid& grid, Point first, const Lattice& lattice) {
    return Grid{grid.cellSize, {}, lattice}.boundsOf(Point{}).origin() -
           grid.boundsOf(first).origin();
}

/// The cells of a layer that are in the level afterwards; the first becomes (0, 0). A layer with
/// cells of its own size takes the part of a cell that is left over as a negative offset, and what
/// an earlier resize left there is counted in, so that the offset never adds up.
Rect cellsKept(const Level& level, const Layer& layer, const Rect& frame) {
    const Grid grid{layer.cellSize.value_or(level.cellSize)};
    const RectF pixels = Grid{level.cellSize}.boundsOf(frame);
    const Vec2 leftOver{std::max(0.0, std::fmod(-layer.style.offset.x, grid.cellSize.width)),
                        std::max(0.0, std::fmod(-layer.style.offset.y, grid.cellSize.height))};
    return Rect::at(grid.cellAt(pixels.origin() + leftOver),
                    grid.cellsIn(RectF::at({}, pixels.size())).size());
}

CellGrid cutOut(const CellGrid& words, const Rect& kept) {
    CellGrid result;
    std::vector<std::uint32_t> row;
    for (const CellGrid::Chunk& chunk : words.chunks()) {
        const Rect part = chunk.cells().intersected(kept);
        row.resize(static_cast<std::size_t>(part.width));
        for (Point start = part.origin(); start.y < part.bottom(); ++start.y) {
            words.readRow(start, row);
            result.writeRow(start - kept.origin(), row);
        }
    }
    return result;
}

void forEachCellLayer(const Level& level,
                      const std::function<void(const Layer&, const CellGrid&)>& visit) {
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (const CellGrid* words = cellWordsOf(placed.layer); words && !words->empty()) {
            visit(*placed.layer, *words);
        }
    }
}

/// Grows the frame's far edges where a layer's own cells would otherwise fall off them.
Rect grownToKeepCells(const Level& level, Rect frame) {
    forEachCellLayer(level, [&](const Layer& layer, const CellGrid& words) {
        const Rect used = words.bounds().translated(-cellsKept(level, layer, frame).origin());
        const Grid own{layer.cellSize.value_or(level.cellSize)};
        const Point last{used.right() - 1, used.bottom() - 1};
        const Point needed = Grid{level.cellSize}.cellAt(own.boundsOf(last).origin());
        frame.width = std::max(frame.width, needed.x + 1);
        frame.height = std::max(frame.height, needed.y + 1);
    });
    return frame;
}

Rect entityCells(const Project& project, const Entity& entity, const PlacedLayer& layer,
                 const Grid& grid) {
    const EntityView view(project, entity);
    const Placement placement = view.placement();
    const Transform toLevel = Transform::translation(layer.style.offset) *
                              shapeTransform(view, placement, grid.projection());
    // On the ground plane, isometric cells are squares.
    const Transform toPlane = grid.projection().inverted().value_or(Transform{});
    RectF pixels = (toPlane * toLevel).mapBounds(placement.box);
    // A point or a line is in a cell too.
    pixels.width = std::max(pixels.width, 1.0);
    pixels.height = std::max(pixels.height, 1.0);
    return planeGridOf(grid).cellsIn(pixels);
}

void shiftPointProperties(Properties& properties, Vec2 by) {
    editNestedValues(properties, [by](Value& value) {
        if (auto* point = value.as<Vec2>()) {
            *point = *point + by;
        } else if (auto* points = value.as<Points>()) {
            for (Vec2& each : *points) {
                each = each + by;
            }
        }
    });
}

} // namespace

Rect anchoredFrame(const Rect& bounds, Size size, Point anchor) {
    const Point shift{(bounds.width - size.width) * anchor.x / 2,
                      (bounds.height - size.height) * anchor.y / 2};
    return Rect::at(bounds.origin() + shift, size);
}

Rect contentFrame(const Project& project, const Level& level) {
    const Grid grid = level.grid();
    Rect frame;
    forEachCellLayer(level, [&](const Layer& layer, const CellGrid& words) {
        frame = frame.united(regridded(words.bounds(), level.gridOf(layer), grid));
    });
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& layer) {
        frame = frame.united(entityCells(project, entity, layer, grid));
    });
    return grownToKeepCells(level, frame);
}

Rect frameAround(const Level& level, LayerId layer, const Rect& cells) {
    const auto placed = placedLayer(level, layer);
    if (!placed || cells.empty()) {
        return {};
    }
    const Rect frame = regridded(cells, placed->grid, level.grid());
    return level.unbounded ? frame : frame.intersected(cellBounds(level));
}

bool isValidFrame(const Rect& frame) {
    return !frame.empty() && std::max(frame.width, frame.height) <= limits::levelSide;
}

FrameLoss lossOutside(const Project& project, const Level& level, const Rect& frame) {
    FrameLoss loss;
    forEachCellLayer(level, [&](const Layer& layer, const CellGrid& words) {
        const Rect kept = cellsKept(level, layer, frame);
        words.forEach(
            [&](Point cell, std::uint32_t) { loss.cells += kept.contains(cell) ? 0 : 1; });
    });
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& layer) {
        if (!entityCells(project, entity, layer, level.grid()).intersects(frame)) {
            loss.entities.push_back(entity.id);
        }
    });
    return loss;
}

void reframeLevel(Level& level, const Rect& frame) {
    if (!isValidFrame(frame)) {
        return;
    }
    const Lattice lattice = latticeFrom(level.lattice, frame.origin());
    const Vec2 shift = shiftToFirst(level.grid(), frame.origin(), lattice);
    LevelInfo resized = static_cast<const LevelInfo&>(level);
    resized.size = frame.size();
    const auto shiftOfPoints = [&](Size cellSize) {
        return level.pointsInCells ? Vec2{shift.x / cellSize.width, shift.y / cellSize.height}
                                   : shift;
    };
    shiftPointProperties(level.properties, shiftOfPoints(level.cellSize));
    editEachLayer(level.layers, [&](Layer& layer) {
        const Vec2 pointShift = shiftOfPoints(level.gridOf(layer).cellSize);
        shiftPointProperties(layer.properties, pointShift);
        if (CellGrid* words = cellWordsOf(&layer); words || layer.as<RuleLayer>()) {
            const Rect kept = cellsKept(level, layer, frame);
            if (words) {
                *words = cutOut(*words, kept);
            } else {
                layer.as<RuleLayer>()->trim = {};
            }
            layer.style.offset =
                layer.style.offset +
                (shift - shiftToFirst(level.gridOf(layer), kept.origin(), lattice));
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            for (std::size_t index = 0; index < objects->entities.size(); ++index) {
                Entity& entity = objects->entities.editAt(index);
                entity.position = entity.position + shift;
                shiftPointProperties(entity.properties, pointShift);
            }
        } else if (layer.as<ImageLayer>()) {
            layer.style.offset =
                layer.style.offset + shift + imageOrigin(level) - imageOrigin(resized);
        }
    });
    level.size = frame.size();
    level.lattice = lattice;
    const Vec2 inWorld = toVec2(level.worldPosition) - shift;
    level.worldPosition = {floorToInt(inWorld.x), floorToInt(inWorld.y)};
}

Rect boundingFrame(const Level& level) {
    const Point first = cellBounds(level).origin();
    return grownToKeepCells(level,
                            Rect::fromEdges(first.x, first.y, level.size.width, level.size.height));
}

void setUnbounded(Level& level, bool unbounded) {
    if (level.unbounded && !unbounded) {
        const Rect frame = boundingFrame(level);
        if (!isValidFrame(frame)) {
            return;
        }
        reframeLevel(level, frame);
    }
    level.unbounded = unbounded;
}

} // namespace tilestride
