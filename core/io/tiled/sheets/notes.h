#pragma once

#include "core/io/storage/stored_ids.h"
#include "core/io/tiled/tiled_map.h"

/// Keys of a `Foreign` that begin with `tiled.note.` hold what an import tells a later export.
/// They never reach a Tiled file. People can edit project files, so no note is trusted.
namespace tilestride::tiled {

/// Of a map or a tileset: the file that Tiled's own Export writes. The writers need this one.
inline constexpr std::string_view exportTargetNote = "path.tiled.export";

/// An empty text is not noted.
void note(Foreign& foreign, std::string_view key, std::string_view text);

/// None, unless all are numbers within `limits`.
std::vector<double> notedNumbers(const Foreign& foreign, std::string_view key);
void noteNumbers(Foreign& foreign, std::string_view key, const std::vector<double>& numbers);

/// 0 if there is none.
int notedInteger(const Foreign& foreign, std::string_view key);
void noteInteger(Foreign& foreign, std::string_view key, int number);

/// The colour of an object layer or a class, which the readers leave among the foreign entries.
std::optional<Color> takeColor(Foreign& foreign);
void putColor(Foreign& foreign, std::optional<Color> color);

std::string_view notedClass(const Foreign& foreign);
void renameNotedClass(Foreign& foreign, std::string_view from, std::string_view to);
/// The notes that say where a property came from follow its new name.
void renameNotedProperty(Foreign& foreign, std::string_view from, std::string_view to);
/// A part's own foreign entries, with its class as a note.
Foreign foreignWithClass(const Part& part);
/// The reverse: a part with the noted class, and the entries that belong in a Tiled file.
Part partFrom(std::string name, Properties properties, const Foreign& foreign);

} // namespace tilestride::tiled
