#include "core/edit/ops/selection_ops.h"

#include "core/edit/ops/cell_words.h"
#include "core/edit/ops/entity_ops.h"
#include "core/edit/ops/lattice_shapes.h"
#include "core/edit/ops/tile_ops.h"
#include "core/edit/rules/rule_ops.h"
#include "core/model/entity_view.h"
#include "core/model/stagger.h"

#include <set>

namespace tilestride {

namespace {

void moveCellWords(CellGrid& words, const LevelPart& part, Point by, Originals originals) {
    const CellGrid before = words;
    const Region moved = occupiedCells(before, part.cells);
    if (originals == Originals::Remove) {
        words.fill(moved, 0);
    }
    std::vector<std::uint32_t> row;
    const Point from = part.handle();
    forEachCarriedRun(part.grid.lattice, moved, from, from + by, [&](const Span& run, Point step) {
        row.resize(run.right - run.left);
        before.readRow({run.left, run.y}, row);
        words.writeRow(Point{run.left, run.y} + step, row);
    });
}

/// The nearest to `by` that keeps `cells` of the part in `room`, which holds them now.
Point moveWithinRoom(const LevelPart& part, const Region& cells, const Rect& room, Point by) {
    const Rect used = cells.bounds();
    by = {std::clamp(by.x, room.x - used.x, room.right() - used.right()),
          std::clamp(by.y, room.y - used.y, room.bottom() - used.bottom())};
    const Lattice& lattice = part.grid.lattice;
    const Point from = part.handle();
    if (room.united(carried(lattice, cells, from, from + by).bounds()) != room) {
        // An odd number of staggered rows made it lean out; an even number cannot.
        int& rows = lattice.staggerAxis == StaggerAxis::X ? by.x : by.y;
        rows -= rows % 2;
    }
    return by;
}

} // namespace

Region LevelPart::cellsMovedBy(Point by) const {
    return carried(grid.lattice, cells, handle(), handle() + by);
}

LevelPart partOfLevel(const Project& project, const Level& level, LayerId current,
                      const Region& cells, bool allLayers) {
    current = paintedLayerOf(project, level, current);
    const auto reference = placedLayer(level, current);
    const Grid grid = reference ? reference->grid : level.grid();
    LevelPart part{.cells = cells, .grid = grid};
    std::set<LayerId> hiddenGroups;
    for (const PlacedLayer& placed : placedLayers(level)) {
        const bool isCurrent = placed.layer->id == current;
        if (!placed.style.visible && placed.layer->as<GroupLayer>()) {
            hiddenGroups.insert(placed.layer->id);
        }
        const bool liesUnderTiles =
            placed.layer->as<ValueLayer>() && (isCurrent || !hiddenGroups.contains(placed.parent));
        if (!(placed.style.visible || liesUnderTiles) || placed.style.locked ||
            !(allLayers || isCurrent)) {
            continue;
        }
        if (cellWordsOf(placed.layer) && placed.grid.cellSize == grid.cellSize) {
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
        const CellGrid* words = cellWordsOf(layer);
        const Region used = words ? occupiedCells(*words, part.cells) : Region{};
        if (!used.empty()) {
            by =
                moveWithinRoom(part, used, paintableCells(level, *layer).united(used.bounds()), by);
        }
    }
    return by;
}

void movePart(Level& level, const LevelPart& part, Point by, Originals originals) {
    if (by == Point{}) {
        return;
    }
    for (const LayerId id : part.layers) {
        if (CellGrid* words = cellWordsOf(editLayer(level, id))) {
            moveCellWords(*words, part, by, originals);
        }
    }
    const auto cornerOf = [&](Point cell) { return part.grid.boundsOf(cell).origin(); };
    moveEntities(level, part.entities, cornerOf(part.handle() + by) - cornerOf(part.handle()));
}

void erasePart(Level& level, const LevelPart& part) {
    for (const LayerId id : part.layers) {
        if (CellGrid* words = cellWordsOf(editLayer(level, id))) {
            words->fill(occupiedCells(*words, part.cells), 0);
        }
    }
    removeEntities(level, part.entities);
}

} // namespace tilestride
