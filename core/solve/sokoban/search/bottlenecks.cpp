#include "core/solve/sokoban/search/bottlenecks.h"

#include "core/solve/sokoban/pruning/distances.h"

namespace tilestride::solving {

std::vector<int> doorsOf(const Maze& maze, Way way) {
    std::vector<int> doors(maze.size());
    for (std::size_t square = 1; square < maze.size(); ++square) {
        int arcs = 0;
        for (const Side side : allSides) {
            const Side turned = (side + 1) % 4;
            const Square beside = maze.next(square, side);
            const bool goesOn =
                maze.next(beside, turned) != wallSquare && maze.next(square, turned) != wallSquare;
            arcs += beside != wallSquare && !goesOn ? 1 : 0;
        }
        doors[square] = arcs > 1 ? 1 : 0;
    }
    for (const Square target : maze.targets(way)) {
        doors[target] = 0;
    }
    return doors;
}

std::vector<int> hotspotsOf(const Maze& maze, Way way) {
    constexpr std::size_t mostSquares = 600;
    std::vector<int> hotspots(maze.size());
    if (maze.size() > mostSquares) {
        return hotspots;
    }
    const Distances unhindered = Distances::onEmptyFloor(maze, way);
    Floor floor(maze);
    BoxPaths paths(maze);
    for (std::size_t square = 1; square < maze.size(); ++square) {
        if (unhindered.isDead(square) || unhindered.from(square) == 0) {
            continue;
        }
        floor.addBox(square);
        paths.survey(floor);
        floor.removeBox(square);
        const Distances hindered(maze, paths, way, maze.targets(way));
        hotspots[square] = std::ranges::count_if(
            maze.origins(way), [&](Square box) { return box != square && hindered.isDead(box); });
    }
    return hotspots;
}

} // namespace tilestride::solving
