#include "core/play/sokoban/board_analysis.h"

#include "core/base/text.h"
#include "core/play/sokoban/direction.h"

namespace tilestride {
namespace {

/// `seeds`, and all that they lead to by steps for which `canStep(from, to)` holds.
template <class CanStep>
CellMask flood(const Board& board, std::vector<Point> seeds, const CanStep& canStep) {
    CellMask reached(board.size());
    for (const Point seed : seeds) {
        reached.insert(seed);
    }
    while (!seeds.empty()) {
        const Point from = seeds.back();
        seeds.pop_back();
        for (const Direction direction : allDirections) {
            const Point to = from + stepOf(direction);
            if (!board.blocks(to) && !reached.contains(to) && canStep(from, to)) {
                reached.insert(to);
                seeds.push_back(to);
            }
        }
    }
    return reached;
}

template <class Predicate>
CellMask cellsWhere(const Board& board, const Predicate& holds) {
    CellMask found(board.size());
    for (int y = 0; y < board.height(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (holds(Point{x, y})) {
                found.insert({x, y});
            }
        }
    }
    return found;
}

/// Those of `boxes` that walls, and others of them, hold on both axes for good.
CellMask frozenAmong(const Board& board, const CellMask& boxes) {
    CellMask frozen = boxes;
    const auto holds = [&](Point cell) { return board.blocks(cell) || frozen.contains(cell); };
    for (std::vector<Point> doubtful = boxes.cells(); !doubtful.empty();) {
        const Point box = doubtful.back();
        doubtful.pop_back();
        const auto heldAlong = [&](Point step) { return holds(box - step) || holds(box + step); };
        if (frozen.contains(box) && !(heldAlong({1, 0}) && heldAlong({0, 1}))) {
            frozen.erase(box);
            for (const Direction direction : allDirections) {
                doubtful.push_back(box + stepOf(direction));
            }
        }
    }
    return frozen;
}

/// Boxes on goals that are as good as walls.
CellMask settledBoxes(const Board& board) {
    return frozenAmong(board, cellsWhere(board, [&](Point cell) {
                           return board.at(cell) == (flag::box | flag::goal);
                       }));
}

bool onBorder(const Board& board, Point cell) {
    return !Rect::at({}, board.size()).grown(-1).contains(cell);
}

/// Where a box could be pushed to a goal from, if no other box were in the way.
CellMask liveSquares(const Board& board) {
    return flood(board, board.cellsWith(flag::goal),
                 [&](Point from, Point to) { return !board.blocks(to + (to - from)); });
}

std::vector<Point> stuckBoxes(const Board& played) {
    const CellMask boxes =
        cellsWhere(played, [&](Point cell) { return played.has(cell, flag::box); });
    const CellMask frozen = frozenAmong(played, boxes);
    const CellMask live = liveSquares(played);
    // Until there is a goal every square is dead, which says nothing of the boxes.
    const bool hasGoals = !played.cellsWith(flag::goal).empty();
    std::vector<Point> stuck = boxes.cells();
    std::erase_if(stuck, [&](Point box) {
        const bool isDead = hasGoals && !live.contains(box);
        return played.has(box, flag::goal) || !(isDead || frozen.contains(box));
    });
    return stuck;
}

/// Where the outside comes in: its cells that lie between two walls, else what it reaches.
std::vector<Point> leaks(const Board& board, const Board& played) {
    const CellMask exterior = exteriorOf(board);
    std::vector<Point> exposed = played.cellsWith(flag::player);
    std::erase_if(exposed, [&](Point cell) { return !exterior.contains(cell); });
    if (exposed.empty()) {
        return {};
    }
    Rect walls;
    for (const Point wall : board.cellsWith(flag::wall)) {
        walls = walls.united(Rect::spanning(wall, wall));
    }
    const CellMask gaps = cellsWhere(board, [&](Point cell) {
        const auto between = [&](Point step) {
            return board.has(cell - step, flag::wall) && board.has(cell + step, flag::wall);
        };
        return !played.blocks(cell) && !walls.grown(-1).contains(cell) &&
               (between({1, 0}) || between({0, 1}));
    });
    return gaps.cells().empty() ? exposed : gaps.cells();
}

/// The played part has more of `many`, which is boxes or goals, than of `few`. If the whole board
/// has not, the fault lies with those of `few` that are walled off.
BoardProblem imbalanceOf(const Board& board, const Board& played, CellFlags many, CellFlags few) {
    constexpr auto kind = BoardProblem::Kind::Unequal;
    if (board.cellsWith(many).size() > board.cellsWith(few).size()) {
        return {kind,
                many == flag::box ? translatable("There are more boxes than goals")
                                  : translatable("There are more goals than boxes"),
                played.cellsWith(many)};
    }
    const auto isLost = [&](Point cell) { return board.at(cell) == few && played.blocks(cell); };
    return {kind,
            few == flag::goal ? translatable("A goal is shut off, which leaves a box without one")
                              : translatable("A box is shut off, which leaves a goal without one"),
            cellsWhere(board, isLost).cells()};
}

} // namespace

CellMask exteriorOf(const Board& board) {
    const CellMask settled = settledBoxes(board);
    const CellMask border = cellsWhere(board, [&](Point cell) {
        return onBorder(board, cell) && !board.blocks(cell) && !settled.contains(cell);
    });
    return flood(board, border.cells(), [&](Point, Point to) { return !settled.contains(to); });
}

CellMask floorOf(const Board& board) {
    const CellMask exterior = exteriorOf(board);
    return cellsWhere(board,
                      [&](Point cell) { return !board.blocks(cell) && !exterior.contains(cell); });
}

Board playedPart(const Board& board) {
    const std::vector<Point> players = board.cellsWith(flag::player);
    if (players.empty()) {
        return board;
    }
    const CellMask settled = settledBoxes(board);
    const CellMask reached = flood(board, players, [&](Point from, Point to) {
        return !settled.contains(from) || settled.contains(to);
    });
    Board played = board;
    const auto isWalledOff = [&](Point cell) { return !reached.contains(cell); };
    for (const Point cell : cellsWhere(board, isWalledOff).cells()) {
        played.set(cell, flag::wall);
    }
    return played;
}

CellMask deadSquares(const Board& board) {
    const Board played = playedPart(board);
    const CellMask floor = floorOf(board);
    const CellMask live = liveSquares(played);
    return cellsWhere(board, [&](Point cell) {
        return floor.contains(cell) && !played.blocks(cell) && !live.contains(cell);
    });
}

std::vector<BoardProblem> boardProblems(const Board& board) {
    using Kind = BoardProblem::Kind;
    const Board played = playedPart(board);
    const std::vector<Point> players = played.cellsWith(flag::player);
    const std::vector<Point> boxes = played.cellsWith(flag::box);
    const std::vector<Point> goals = played.cellsWith(flag::goal);

    std::vector<BoardProblem> problems;
    if (players.empty()) {
        problems.push_back({Kind::NoPlayer, translatable("There is no player"), {}});
    } else if (players.size() > 1) {
        problems.push_back(
            {Kind::ManyPlayers, translatable("There is more than one player"), players});
    }
    if (boxes.size() > goals.size()) {
        problems.push_back(imbalanceOf(board, played, flag::box, flag::goal));
    } else if (boxes.size() < goals.size()) {
        problems.push_back(imbalanceOf(board, played, flag::goal, flag::box));
    } else if (boxes.empty()) {
        problems.push_back({Kind::NoBoxes, translatable("There is no box to push"), {}});
    }
    if (auto cells = leaks(board, played); !cells.empty()) {
        problems.push_back(
            {Kind::NotClosed, translatable("The walls do not close the board"), std::move(cells)});
    }
    if (auto cells = stuckBoxes(played); !cells.empty()) {
        problems.push_back(
            {Kind::StuckBox, translatable("A box can never reach a goal"), std::move(cells)});
    }
    return problems;
}

} // namespace tilestride
