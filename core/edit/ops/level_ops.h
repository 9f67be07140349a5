#pragma once

#include "core/model/project.h"

/// The project's list of levels, and their places in the world.
namespace tilestride {

/// What the level covers in the world, in pixels.
RectF worldBounds(const Level& level);
/// In the order of their first levels.
std::vector<std::string> worldNames(const Project& project);
std::vector<const Level*> levelsInWorld(const Project& project, std::string_view world);

/// Adds an empty level like `neighbour`, last in the list and in the first free place to its
/// right in the world. Beside a puzzle, that is a puzzle.
LevelId addLevelBeside(Project& project, LevelId neighbour, IdSource& ids);
LevelId addOrientedLevelBeside(Project& project, LevelId neighbour, Orientation orientation,
                               IdSource& ids);
/// The same for an existing `Level`. An empty or taken name becomes "Level N".
LevelId addMadeLevelBeside(Project& project, LevelId neighbour, Level level);
/// The copy follows its original in the list. None if there is no such level.
LevelId duplicateLevel(Project& project, LevelId id, IdSource& ids);
/// Along the list, whose order is that of the game. It does not go past either end.
bool canMoveLevel(const Project& project, LevelId id, int steps);
void moveLevel(Project& project, LevelId id, int steps);

/// Puts them into `folder`, and in the list before the level `next`, or last.
void arrangeLevels(Project& project, const std::vector<LevelId>& levels, const std::string& folder,
                   LevelId next);
/// With the folders in it. An empty `to` dissolves it.
void renameLevelFolder(Project& project, const std::string& from, const std::string& to);
/// Those of its world that share an edge or a corner with it, and do not overlap it.
std::vector<const Level*> neighboursOf(const Project& project, const Level& level);

/// The level `steps` further along the list, which wraps round.
LevelId levelAfter(const Project& project, LevelId id, int steps);

/// Cells keep their columns and rows. Hexagons get sides of half their length, if they have none.
void setOrientation(Level& level, Orientation orientation);

} // namespace tilestride
