#include "core/edit/ops/value_ops.h"

#include "core/edit/ops/lattice_shapes.h"

namespace tilestride {

const ValueLayer* findValues(const Level& level, LayerId layer) {
    const Layer* found = findLayer(level, layer);
    return found ? found->as<ValueLayer>() : nullptr;
}

ValueLayer* editValues(Level& level, LayerId layer) {
    Layer* found = editLayer(level, layer);
    return found ? found->as<ValueLayer>() : nullptr;
}

std::uint32_t addValue(ValueLayer& layer) {
    constexpr std::array colors{Color{90, 130, 200},  Color{220, 90, 80},   Color{100, 180, 100},
                                Color{235, 190, 70},  Color{165, 110, 210}, Color{70, 190, 190},
                                Color{230, 130, 180}, Color{160, 115, 75}};
    std::uint32_t value = 1;
    while (layer.meanings.contains(value)) {
        ++value;
    }
    layer.meanings[value].color = colors.at((value - 1) % colors.size());
    return value;
}

void removeValue(ValueLayer& layer, std::uint32_t value) {
    layer.values.fill(cellsWithValue(layer.values, value, layer.values.bounds()), 0);
    layer.meanings.erase(value);
}

void adoptMeanings(ValueLayer& layer, const ValueLayer& source) {
    for (const auto& [value, meaning] : source.meanings) {
        ValueMeaning& own = layer.meanings.try_emplace(value, meaning).first->second;
        if (own != meaning && own.name.empty() && !own.collision &&
            cellsWithValue(layer.values, value, layer.values.bounds()).empty()) {
            own = meaning;
        }
    }
}

Region cellsWithValue(const CellGrid& values, std::uint32_t value, const Rect& area) {
    if (value == 0) {
        const Region all(area);
        return all.subtracted(occupiedCells(values, all));
    }
    return cellsWhere(values, area, [value](std::uint32_t word) { return word == value; });
}

CellGrid overlaidValues(CellGrid lower, const CellGrid& upper) {
    upper.forEach([&](Point cell, std::uint32_t value) { lower.set(cell, value); });
    return lower;
}

ValueBlock captureValues(const ValueLayer& layer, const Region& cells) {
    ValueBlock block{.cells = cells};
    occupiedCells(layer.values, cells).forEachCell([&](Point cell) {
        const std::uint32_t value = layer.values.at(cell);
        block.content.values.set(cell, value);
        if (const auto meaning = layer.meanings.find(value); meaning != layer.meanings.end()) {
            block.content.meanings.insert(*meaning);
        }
    });
    return block;
}

ValueBlock turnedValues(const ValueBlock& block, StampTurn turn) {
    const Rect frame = block.cells.bounds();
    ValueBlock turned{.content = {.meanings = block.content.meanings}};
    std::vector<Point> cells;
    block.cells.forEachCell([&](Point cell) {
        cells.push_back(frame.origin() + turnedCell(cell - frame.origin(), frame.size(), turn));
        turned.content.values.set(cells.back(), block.content.values.at(cell));
    });
    turned.cells = Region::fromCells(cells);
    return turned;
}

std::optional<ValueBlock> placedValues(const ValueBlock& block, Point corner, const Rect& room,
                                       const Lattice& lattice) {
    const Rect frame = block.cells.bounds();
    if (frame.width > room.width || frame.height > room.height) {
        return std::nullopt;
    }
    const Point to{std::clamp(corner.x, room.x, room.right() - frame.width),
                   std::clamp(corner.y, room.y, room.bottom() - frame.height)};
    ValueBlock placed{.cells = carried(lattice, block.cells, frame.origin(), to),
                      .content = {.meanings = block.content.meanings}};
    // Staggered rows can lean out of a room that holds the frame.
    if (room.united(placed.cells.bounds()) != room) {
        return std::nullopt;
    }
    std::vector<std::uint32_t> row;
    forEachCarriedRun(lattice, block.cells, frame.origin(), to, [&](const Span& run, Point step) {
        row.resize(run.right - run.left);
        block.content.values.readRow({run.left, run.y}, row);
        placed.content.values.writeRow(Point{run.left, run.y} + step, row);
    });
    return placed;
}

} // namespace tilestride
