#pragma once

#include "core/io/tiled/import/import_context.h"

namespace tilestride::tiled {

/// The tilesheet for a tileset. Unless the project has it already, from another map or a template,
/// it is added, with a clip for each animated tile.
SheetId importSheet(const Tileset& tileset, ImportContext& context);

/// As `importSheet`, and lets the current map's gids name its tiles.
void importTileset(const Tileset& tileset, ImportContext& context);

/// The cell that a template's object shows, if it is a tile object. Imports its tileset.
Cell importTemplateCell(const Template& source, ImportContext& context);

} // namespace tilestride::tiled
