#include "core/io/tiled/sheets/sheet_notes.h"

#include "core/base/text.h"
#include "core/io/file/file_paths.h"
#include "core/io/tiled/sheets/notes.h"

namespace tilestride::tiled {
namespace {

constexpr std::string_view sourceNote = "tiled.note.source";

std::filesystem::path imageFolderOf(const Tilesheet& sheet) {
    const bool byTile = sheet.kind == SheetKind::Collection && !sheet.tiles.empty();
    return (byTile ? sheet.tiles.begin()->second.image : sheet.image).path.parent_path();
}

} // namespace

void noteSource(Tilesheet& sheet, const Tileset& tileset) {
    if (tileset.missing) {
        sheet.image.path = tileset.source;
    }
    const std::filesystem::path relative = tileset.source.lexically_relative(imageFolderOf(sheet));
    note(sheet.foreign, sourceNote, toUtf8(relative.empty() ? tileset.source : relative));
}

std::filesystem::path sourceOf(const Tilesheet& sheet) {
    return resolvePath(imageFolderOf(sheet), noted(sheet.foreign, sourceNote));
}

bool standsInForSource(const Tilesheet& sheet) {
    return !sheet.image.path.empty() && sheet.image.path == sourceOf(sheet);
}

} // namespace tilestride::tiled
