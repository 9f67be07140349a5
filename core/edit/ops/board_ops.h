#pragma once

#include "core/edit/ops/stamp_ops.h"
#include "core/model/entity_view.h"
#include "core/play/sokoban/board.h"

/// Editing the board of a Sokoban level.
namespace tilestride {

enum class Piece { Wall, Floor, Goal, Box, Player };

/// The layer that holds the board, unless it is no puzzle level or has none.
std::optional<PlacedLayer> placedBoard(const Level& level);

/// `translatable` reason why the entity cannot be placed in the level, or null. Entities with
/// platformer components do nothing in a Sokoban level.
const char* obstacleToPlacing(const Level& level, const EntityView& entity);

/// A small closed room with one box, placed as `addLevelBeside` places a level.
LevelId addPuzzleBeside(Project& project, LevelId neighbour, IdSource& ids);

/// Whether it is small enough for a board.
bool canBePuzzle(const Level& level);
/// Keeps every layer. A level that becomes a puzzle gets a board if it has none, and bounds.
/// Does nothing if it is too large for that.
void setLevelMode(Level& level, LevelMode mode, IdSource& ids);

/// A box or the player keeps the goal under it. There is one player: it moves to the last cell.
void paintPiece(Level& level, const Region& cells, Piece piece);
/// The uppermost piece in a cell with these flags.
Piece topPiece(std::uint32_t flags);

/// The level's solutions turn with the board. Other layers stay as they are.
void turnBoard(Level& level, StampTurn turn);

} // namespace tilestride
