#include "core/io/tiled/sheets/import_tileset.h"

#include "core/io/tiled/sheets/sheet_import.h"
#include "core/io/tiled/sheets/sheet_notes.h"
#include "core/io/tiled/sheets/tile_numbers.h"

namespace tilestride::tiled {
namespace {

bool cameFrom(const Tilesheet& sheet, const Tileset& tileset, ImportContext& context) {
    if (!tileset.source.empty()) {
        return sourceOf(sheet) == tileset.source;
    }
    // Maps that embed the same tileset share it, but twins within one map stay two.
    const Project& project = context.project();
    Warnings known;
    return sheet.name == tileset.name && !context.hasGids(sheet.id) &&
           SheetImport(tileset, sheet.id, context.ids(), project, known).isIn(project);
}

} // namespace

SheetId importSheet(const Tileset& tileset, ImportContext& context) {
    if (const auto known = context.sheetsByFile().find(tileset.source);
        known != context.sheetsByFile().end()) {
        return known->second;
    }
    Project& project = context.project();
    const std::string key = tileset.source.empty() ? embeddedKey(context.mapKey(), tileset.name)
                                                   : context.keyOf(tileset.source);
    auto id = context.claim<SheetId>(key);
    const auto same = std::ranges::find_if(project.sheets, [&](const Tilesheet& sheet) {
        // One that is listed under another id is another sheet, however alike.
        return (sheet.id == id || !context.ids().isListed(key)) &&
               cameFrom(sheet, tileset, context);
    });
    if (same != project.sheets.end()) {
        id = same->id;
    } else {
        while (project.sheets.contains(id)) {
            id = context.claim<SheetId>(key + ", changed");
        }
        SheetImport(tileset, id, context.ids(), project, context.warnings()).moveInto(project);
    }
    if (!tileset.source.empty()) {
        context.sheetsByFile()[tileset.source] = id;
    }
    return id;
}

void importTileset(const Tileset& tileset, ImportContext& context) {
    context.assignGids(importSheet(tileset, context), tileset);
}

Cell importTemplateCell(const Template& source, ImportContext& context) {
    const std::uint32_t number = source.object.gid & ~Flips::mask;
    if (!source.tileset || number == 0 || number < source.tileset->firstGid) {
        return {};
    }
    const SheetId id = importSheet(*source.tileset, context);
    const auto tileId = static_cast<int>(number - source.tileset->firstGid);
    return {
        {id, keyOfId(*context.project().sheets.find(id), numberedColumns(*source.tileset), tileId)},
        Flips::fromBits(source.object.gid)};
}

} // namespace tilestride::tiled
