#include "core/edit/ops/board_ops.h"

#include "core/base/text.h"
#include "core/edit/ops/frame_ops.h"
#include "core/edit/ops/level_ops.h"
#include "core/edit/ops/value_ops.h"

namespace tilestride {
namespace {

Board startingRoom() {
    const Rect room{0, 0, 9, 7};
    Board board(room.size());
    Region(room).subtracted(Region(room.grown(-1))).forEachCell([&](Point cell) {
        board.set(cell, flag::wall);
    });
    board.set({2, 3}, flag::player);
    board.set({4, 3}, flag::box);
    board.set({6, 3}, flag::goal);
    return board;
}

std::uint32_t withPiece(std::uint32_t flags, Piece piece) {
    switch (piece) {
    case Piece::Wall:
        return flag::wall;
    case Piece::Goal:
        return (flags & (flag::box | flag::player)) | flag::goal;
    case Piece::Box:
        return (flags & flag::goal) | flag::box;
    case Piece::Player:
        return (flags & flag::goal) | flag::player;
    case Piece::Floor:
        break;
    }
    return 0;
}

void turnMoves(std::string& moves, StampTurn turn) {
    constexpr std::string_view letters = "lurdLURD";
    // In the order of `StampTurn`.
    constexpr std::array turned{"ruldRULD", "ldruLDRU", "urdlURDL", "dlurDLUR"};
    const std::string_view replacements = turned.at(static_cast<std::size_t>(turn));
    for (char& letter : moves) {
        if (const auto index = letters.find(letter); index != std::string_view::npos) {
            letter = replacements[index];
        }
    }
}

} // namespace

std::optional<PlacedLayer> placedBoard(const Level& level) {
    const Layer* layer = level.mode == LevelMode::Sokoban ? boardLayer(level) : nullptr;
    return layer ? placedLayer(level, layer->id) : std::nullopt;
}

const char* obstacleToPlacing(const Level& level, const EntityView& entity) {
    constexpr std::array looks{component::transform, component::shape, component::sprite,
                               component::text};
    const auto playsPart = [&](const ComponentType& type) {
        return std::ranges::count(looks, type.name) == 0 && entity.has(type.name);
    };
    return level.mode == LevelMode::Sokoban && std::ranges::any_of(componentTypes(), playsPart)
               ? translatable("That is for platformers. Paint a puzzle with the pieces of the "
                              "Puzzle panel.")
               : nullptr;
}

LevelId addPuzzleBeside(Project& project, LevelId neighbour, IdSource& ids) {
    return addMadeLevelBeside(project, neighbour, makePuzzleLevel(ids, {}, startingRoom()));
}

bool canBePuzzle(const Level& level) {
    const Rect frame = level.unbounded ? boundingFrame(level) : cellBounds(level);
    return std::max(frame.width, frame.height) <= Board::maxSide;
}

void setLevelMode(Level& level, LevelMode mode, IdSource& ids) {
    if (mode == LevelMode::Sokoban && !canBePuzzle(level)) {
        return;
    }
    level.mode = mode;
    if (mode == LevelMode::Sokoban) {
        setUnbounded(level, false);
        // Its board would otherwise be whatever other levels make of a shared layer.
        std::ranges::for_each(level.layers, makeOwn);
        if (!placedBoard(level)) {
            level.layers.push_back(makeBoardLayer(ids.next<LayerId>()));
        }
    }
}

void paintPiece(Level& level, const Region& cells, Piece piece) {
    const auto placed = placedBoard(level);
    const Region inside = cells.intersected(Region(Rect::at({}, level.size)));
    if (!placed || inside.empty()) {
        return;
    }
    const CellGrid& before = placed->layer->as<ValueLayer>()->values;
    CellGrid values = before;
    const auto paint = [&](Point cell) { values.set(cell, withPiece(values.at(cell), piece)); };
    if (piece == Piece::Player) {
        before.forEach([&](Point cell, std::uint32_t flags) {
            if ((flags & flag::player) != 0) {
                values.set(cell, flags ^ flag::player);
            }
        });
        paint({inside.spans().back().right - 1, inside.spans().back().y});
    } else {
        inside.forEachCell(paint);
    }
    editLayer(level, placed->layer->id)->as<ValueLayer>()->values = std::move(values);
}

Piece topPiece(std::uint32_t flags) {
    const auto has = [flags](std::uint32_t wanted) { return (flags & wanted) != 0; };
    if (has(flag::wall)) {
        return Piece::Wall;
    }
    if (has(flag::player)) {
        return Piece::Player;
    }
    if (has(flag::box)) {
        return Piece::Box;
    }
    return has(flag::goal) ? Piece::Goal : Piece::Floor;
}

void turnBoard(Level& level, StampTurn turn) {
    const auto board = boardOf(level);
    if (level.mode != LevelMode::Sokoban || !board) {
        return;
    }
    const Size size = board->size();
    const bool swapsSides = turn == StampTurn::Clockwise || turn == StampTurn::Anticlockwise;
    Board turned(swapsSides ? Size{size.height, size.width} : size);
    Region(Rect::at({}, size)).forEachCell([&](Point cell) {
        turned.set(turnedCell(cell, size, turn), board->at(cell));
    });
    setBoard(level, turned);
    for (Replay& replay : level.replays) {
        turnMoves(replay.inputs, turn);
    }
}

} // namespace tilestride
