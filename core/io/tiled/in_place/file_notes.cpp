#include "core/io/tiled/in_place/file_notes.h"

#include "core/base/text.h"
#include "core/io/image/bitmap.h"
#include "core/io/storage/stored_ids.h"
#include "core/io/tiled/objects/object_notes.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/sheet_notes.h"

#include <array>

namespace tilestride::tiled {

namespace {

constexpr std::string_view mapFileNote = "path.tiled.map";
constexpr std::string_view originNote = "tiled.note.origin";

std::string_view nameOfOrigin(MapOrigin origin) {
    return std::array{"read", "added", "made"}.at(static_cast<std::size_t>(origin));
}

} // namespace

void noteMapFile(Level& level, const std::filesystem::path& file, MapOrigin origin) {
    note(level.foreign, mapFileNote, toUtf8(file));
    noteOwned(level.foreign, originNote, level.id.value, nameOfOrigin(origin));
}

std::filesystem::path mapFileOf(const Level& level) {
    return notedOwned(level.foreign, originNote, level.id.value).empty()
               ? std::filesystem::path()
               : pathFromUtf8(noted(level.foreign, mapFileNote));
}

bool hasOrigin(const Level& level, MapOrigin origin) {
    return notedOwned(level.foreign, originNote, level.id.value) == nameOfOrigin(origin);
}

std::filesystem::path templateFileOf(const Prefab& prefab) {
    return pathFromUtf8(noted(prefab.foreign, notes::templateFile));
}

void noteMade(Foreign& foreign) {
    note(foreign, originNote, nameOfOrigin(MapOrigin::Made));
}

bool wasMade(const Foreign& foreign) {
    return noted(foreign, originNote) == nameOfOrigin(MapOrigin::Made);
}

bool isSpriteSheet(const Tilesheet& sheet) {
    return isSpriteFile(sheet.image.path) && !sheet.image.frames.firstOnly &&
           !standsInForSource(sheet);
}

bool mayMoveSharedFile(const TiledRoot& root, const Project& project,
                       const std::filesystem::path& file) {
    return root.scans() && project.unread.empty() && root.mayMove(file);
}

} // namespace tilestride::tiled
