#pragma once

#include "core/model/tile_rules.h"

/// The same numbers as LDtk draws, so that its projects keep their looks.
namespace tilestride {

/// From 0 to below `count`, and always the same for one seed and cell.
int chanceAt(std::int64_t seed, Point cell, int count);
double noiseAt(std::int64_t seed, Vec2 at, int octaves);

/// Whether a rule's modulo, chance and noise let it run at a cell. `seed` is the layer's.
bool runsAt(const TileRule& rule, int seed, Point cell);

} // namespace tilestride
