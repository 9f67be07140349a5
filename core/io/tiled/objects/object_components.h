#pragma once

#include "core/io/tiled/tiled_map.h"
#include "core/model/components.h"
#include "core/model/project.h"

/// What a Tiled object says about an entity. An export asks too, to learn what is left unsaid.
namespace tilestride::tiled {

/// As it is before any edit. Null if the class is none of theirs, in any letter case.
const Prefab* builtInOfClass(std::string_view className);
/// The class of the first built-in prefab whose behaviour is among these, or none.
std::string_view classOfBehaviour(const Components& components);

/// Defaults, for an empty cell.
const TileData& tileShown(const Project& project, const Cell& cell);
/// The point of a tile object that its position names, as a share of its size.
Vec2 tilePivot(const Tilesheet& sheet, TileKey key, Orientation orientation);
/// How Tiled fills an object with one of the sheet's tiles. Its anchor is the middle.
SpriteFit objectFitOf(const Tilesheet& sheet);
/// From the ground plane into the level, for sizes and for points relative to a position.
Transform slantOf(const Grid& grid);

/// Of an object whose class, its own or its tile's, is `className`, and that shows `cell`.
Components componentsOf(const Object& object, std::string_view className, const Cell& cell,
                        const Project& project, const Grid& grid);

} // namespace tilestride::tiled
