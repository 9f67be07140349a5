#include "core/edit/ops/selection_ops.h"

#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/tile_ops.h"
#include "core/model/entity_view.h"

namespace tilestride {

namespace {

/// Null for a layer that has no cells.
template <class AnyLayer>
auto* cellWordsOfLayer(AnyLayer* layer) {
    auto* tiles = layer ? layer->template as<TileLayer>() : nullptr;
    auto* values = layer ? layer->template as<ValueLayer>() : nullptr;
    if (tiles) {
        return &tiles->tiles.words();
    }
    return values ? &values->values : nullptr;
}

void moveCellWords(CellGrid& words, const Region& cells, Point by, Originals originals) {
    const CellGrid before = words;
    const Region moved = occupiedCells(before, cells);
    if (originals == Originals::Remove) {
        words.fill(moved, 0);
    }
    std::vector<std::uint32_t> row;
    for (const Span& span : moved.spans()) {
        row.resize(span.right - span.left);
        before.readRow({span.left, span.y}, row);
        words.writeRow(Point{span.left, span.y} + by, row);
    }
}

} // namespace

LevelPart partOfLevel(const Project& project, const Level& level, LayerId current,
                      const Region& cells, bool allLayers) {
    const auto reference = placedLayer(level, current);
    const Grid grid = reference ? reference->grid : Grid{level.cellSize};
    LevelPart part{.cells = cells, .cellSize = grid.cellSize};
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (!placed.style.visible || placed.style.locked ||
            !(allLayers || placed.layer->id == current)) {
            continue;
        }
        if (cellWordsOfLayer(placed.layer) && placed.grid.cellSize == grid.cellSize) {
            part.layers.push_back(placed.layer->id);
        } else if (const auto* objects = placed.layer->as<ObjectLayer>()) {
            for (const Entity& entity : objects->entities) {
                const Vec2 middle = EntityView(project, entity).placement().bounds().center();
                if (cells.contains(grid.cellAt(middle + placed.style.offset))) {
                    part.entities.push_back(entity.id);
                }
            }
        }
    }
    return part;
}

Point moveWithinLevel(const Level& level, const LevelPart& part, Point by) {
    for (const LayerId id : part.layers) {
        const Layer* layer = findLayer(level, id);
        const CellGrid* words = cellWordsOfLayer(layer);
        const Rect used = words ? occupiedCells(*words, part.cells).bounds() : Rect{};
        if (!used.empty()) {
            const Rect room = paintableCells(level, *layer).united(used);
            by = {std::clamp(by.x, room.x - used.x, room.right() - used.right()),
                  std::clamp(by.y, room.y - used.y, room.bottom() - used.bottom())};
        }
    }
    return by;
}

void movePart(Level& level, const LevelPart& part, Point by, Originals originals) {
    if (by == Point{}) {
        return;
    }
    for (const LayerId id : part.layers) {
        if (CellGrid* words = cellWordsOfLayer(editLayer(level, id))) {
            moveCellWords(*words, part.cells, by, originals);
        }
    }
    moveEntities(level, part.entities, toVec2(by) * toVec2(part.cellSize));
}

void erasePart(Level& level, const LevelPart& part) {
    for (const LayerId id : part.layers) {
        Layer* layer = editLayer(level, id);
        if (auto* content = layer ? layer->as<TileLayer>() : nullptr) {
            content->tiles.fill(occupiedCells(content->tiles.words(), part.cells), {});
        }
    }
    removeEntities(level, part.entities);
}

} // namespace tilestride
