#include "core/io/tiled/sheets/sheet_notes.h"

#include "core/base/text.h"
#include "core/io/file/file_references.h"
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
    noteSource(sheet, tileset.source);
}

void noteSource(Tilesheet& sheet, const std::filesystem::path& file) {
    const std::filesystem::path relative = file.lexically_relative(imageFolderOf(sheet));
    note(sheet.foreign, sourceNote,
         toUtf8(relative.empty() || isUrl(toUtf8(file)) ? file : relative));
}

std::filesystem::path sourceOf(const Tilesheet& sheet) {
    return resolveReference(imageFolderOf(sheet), noted(sheet.foreign, sourceNote));
}

bool hasSource(const Tilesheet& sheet) {
    return sheet.foreign.contains(sourceNote);
}

bool standsInForSource(const Tilesheet& sheet) {
    return !sheet.image.path.empty() && sheet.image.path == sourceOf(sheet);
}

} // namespace tilestride::tiled
