#include "core/edit/ops/frame_ops.h"

#include "core/base/limits.h"
#include "core/model/entity_view.h"

namespace tilestride {
namespace {

/// Null for a layer without cells.
template <class AnyLayer>
auto* cellWordsOf(AnyLayer& layer) {
    auto* tiles = layer.template as<TileLayer>();
    auto* values = layer.template as<ValueLayer>();
    if (tiles) {
        return &tiles->tiles.words();
    }
    return values ? &values->values : nullptr;
}

Vec2 frameShift(const Level& level, const Rect& frame) {
    return -Grid{level.cellSize}.boundsOf(frame).origin();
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
        if (const CellGrid* words = cellWordsOf(*placed.layer); words && !words->empty()) {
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

RectF entityPixels(const Project& project, const Entity& entity, const PlacedLayer& layer) {
    RectF pixels = EntityView(project, entity).placement().bounds().translated(layer.style.offset);
    // A point or a line is in a cell too.
    pixels.width = std::max(pixels.width, 1.0);
    pixels.height = std::max(pixels.height, 1.0);
    return pixels;
}

} // namespace

Rect anchoredFrame(const Rect& bounds, Size size, Point anchor) {
    const Point shift{(bounds.width - size.width) * anchor.x / 2,
                      (bounds.height - size.height) * anchor.y / 2};
    return Rect::at(bounds.origin() + shift, size);
}

Rect contentFrame(const Project& project, const Level& level) {
    const Grid grid{level.cellSize};
    Rect frame;
    forEachCellLayer(level, [&](const Layer& layer, const CellGrid& words) {
        const Grid own{layer.cellSize.value_or(level.cellSize)};
        frame = frame.united(grid.cellsIn(own.boundsOf(words.bounds())));
    });
    forEachEntity(level, [&](const Entity& entity, const PlacedLayer& layer) {
        frame = frame.united(grid.cellsIn(entityPixels(project, entity, layer)));
    });
    return grownToKeepCells(level, frame);
}

Rect frameAround(const Level& level, LayerId layer, const Rect& cells) {
    const auto placed = placedLayer(level, layer);
    if (!placed || cells.empty()) {
        return {};
    }
    const Rect frame = Grid{level.cellSize}.cellsIn(Grid{placed->grid.cellSize}.boundsOf(cells));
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
        if (!Grid{level.cellSize}.cellsIn(entityPixels(project, entity, layer)).intersects(frame)) {
            loss.entities.push_back(entity.id);
        }
    });
    return loss;
}

void reframeLevel(Level& level, const Rect& frame) {
    if (!isValidFrame(frame)) {
        return;
    }
    const Vec2 shift = frameShift(level, frame);
    editEachLayer(level.layers, [&](Layer& layer) {
        if (CellGrid* words = cellWordsOf(layer)) {
            const Rect kept = cellsKept(level, layer, frame);
            *words = cutOut(*words, kept);
            const Grid own{layer.cellSize.value_or(level.cellSize)};
            layer.style.offset = layer.style.offset + (shift + own.boundsOf(kept).origin());
        } else if (auto* objects = layer.as<ObjectLayer>()) {
            for (std::size_t index = 0; index < objects->entities.size(); ++index) {
                Vec2& position = objects->entities.editAt(index).position;
                position = position + shift;
            }
        } else if (layer.as<ImageLayer>()) {
            layer.style.offset = layer.style.offset + shift;
        }
    });
    level.size = frame.size();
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
