#pragma once

#include "core/edit/ops/tile_ops.h"
#include "core/model/project.h"

namespace tilestride {

enum class StampTurn { FlipHorizontally, FlipVertically, Clockwise, Anticlockwise };

/// Where `cell` of a block of that size, counted from its corner, goes.
Point turnedCell(Point cell, Size size, StampTurn turn);
Flips turnedFlips(Flips flips, StampTurn turn);
/// Moves the cells and turns each tile with them.
Stamp turnedStamp(const Stamp& stamp, StampTurn turn);

/// Copies the values of `cells` into the coordinates of a stamp at `frame`.
CellGrid capturedWords(const CellGrid& words, const Region& cells, const Lattice& lattice,
                       const Rect& frame);
/// The tiles of `cells` on each of `layers`, framed by the bounds of `cells`. Layers that have none
/// there are left out, except `kept`. Empty if no layer has any.
Stamp captureLayers(const Level& level, const std::vector<LayerId>& layers, const Region& cells,
                    LayerId kept = {});

/// For each layer of the stamp, the level's tile layer of that name, if there is one. Layers that
/// share a name pair up in order.
std::vector<std::optional<PlacedLayer>> layersOfStamp(const Level& level, const Stamp& stamp);

/// Gives each of `cells` one cell of the stamp, chosen by the weight of its top tile. The choice
/// depends only on `seed` and the cell. One patch for each layer of the stamp.
std::vector<TilePatch> scatterStamp(const Project& project, const Stamp& stamp, const Region& cells,
                                    std::uint64_t seed);

/// Null if no stamp has that number key.
const SavedStamp* stampInSlot(const Project& project, int slot);
/// Takes the place of the stamp in `slot`. With slot 0 it is added, with the first free number.
void saveStamp(Project& project, const Stamp& stamp, int slot = 0);
/// These do nothing for an index past the end.
void renameStamp(Project& project, std::size_t index, const std::string& name);
void removeStamp(Project& project, std::size_t index);

inline constexpr int lastStampSlot = 9;

} // namespace tilestride
