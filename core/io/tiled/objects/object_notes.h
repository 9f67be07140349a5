#pragma once

#include <string_view>

/// What an import notes on an entity or a prefab for a later export.
namespace tilestride::tiled::notes {

/// Its class came from its tile.
inline constexpr std::string_view tileClass = "tiled.note.tileClass";
/// Before the name of each property that came from its tile.
inline constexpr std::string_view tileProperty = "tiled.note.tileProperty.";
/// Before the name of each property that the file states although its class has that default.
inline constexpr std::string_view statedProperty = "tiled.note.stated.";
/// Of a class type: its name in Tiled, where two types may share one.
inline constexpr std::string_view typeName = "tiled.note.name";
/// The flips of its gid that no field stands for.
inline constexpr std::string_view turns = "tiled.note.turns";
/// Before each foreign key of its text.
inline constexpr std::string_view text = "tiled.note.text.";
/// Of a prefab: the file that it came from, and the name of the object in it.
inline constexpr std::string_view templateFile = "path.tiled.template";
inline constexpr std::string_view templateName = "tiled.note.name";

} // namespace tilestride::tiled::notes
