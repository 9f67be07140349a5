#include "core/play/sokoban/board.h"

#include "core/play/playable_lattice.h"

#include <fmt/core.h>

namespace tilestride {

Board::Board(Size size)
    : m_size(size.empty() ? Size{} : size),
      m_cells(static_cast<std::size_t>(m_size.width) * static_cast<std::size_t>(m_size.height)) {}

std::vector<Point> Board::cellsWith(CellFlags flags) const {
    std::vector<Point> cells;
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            if (has({x, y}, flags)) {
                cells.push_back({x, y});
            }
        }
    }
    return cells;
}

void Board::set(Point cell, CellFlags flags) {
    if (contains(cell)) {
        m_cells[indexOf(cell)] =
            (flags & flag::wall) != 0 ? flag::wall : static_cast<CellFlags>(flags & flag::all);
    }
}

const Layer* boardLayer(const Level& level) {
    for (const PlacedLayer& placed : placedLayers(level)) {
        if (placed.layer->as<ValueLayer>()) {
            return placed.layer;
        }
    }
    return nullptr;
}

Result<Board> boardOf(const Level& level) {
    if (const auto playable = requireOrthogonal(level); !playable) {
        return failure(playable.error());
    }
    const Layer* layer = boardLayer(level);
    if (!layer) {
        return failure({.cause = "the level has no value layer to hold its board"});
    }
    const Rect bounds = cellBounds(level);
    if (std::max(bounds.width, bounds.height) > Board::maxSide) {
        return failure({.cause = fmt::format("the board is {0} x {1}; the most is {2} x {2}",
                                             bounds.width, bounds.height, Board::maxSide)});
    }
    Board board(bounds.size());
    layer->as<ValueLayer>()->values.forEach([&](Point cell, std::uint32_t word) {
        board.set(cell - bounds.origin(), static_cast<CellFlags>(word & flag::all));
    });
    return board;
}

void setBoard(Level& level, const Board& board) {
    const Layer* layer = boardLayer(level);
    if (!layer) {
        return;
    }
    CellGrid values;
    std::vector<std::uint32_t> row(static_cast<std::size_t>(board.width()));
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            row[static_cast<std::size_t>(x)] = board.at({x, y});
        }
        values.writeRow({0, y}, row);
    }
    editLayer(level, layer->id)->as<ValueLayer>()->values = std::move(values);
    level.size = {std::max(board.width(), 1), std::max(board.height(), 1)};
}

Layer makeBoardLayer(LayerId id) {
    ValueLayer content;
    const auto name = [&](std::uint32_t flags, const char* text, Color color) {
        content.meanings[flags] = {text, color, std::nullopt};
    };
    name(flag::wall, "Wall", {110, 118, 135, 255});
    name(flag::goal, "Goal", {240, 200, 80, 255});
    name(flag::box, "Box", {190, 130, 70, 255});
    name(flag::box | flag::goal, "Box on goal", {100, 180, 100, 255});
    name(flag::player, "Player", {80, 150, 240, 255});
    name(flag::player | flag::goal, "Player on goal", {130, 200, 240, 255});
    return makeLayer(id, "Board", std::move(content));
}

Level makePuzzleLevel(IdSource& ids, std::string name, const Board& board) {
    Level level;
    level.id = ids.next<LevelId>();
    level.name = std::move(name);
    level.mode = LevelMode::Sokoban;
    level.cellSize = {32, 32};
    level.layers.push_back(makeBoardLayer(ids.next<LayerId>()));
    setBoard(level, board);
    return level;
}

} // namespace tilestride
