#include "core/io/tiled/sheets/sheet_import.h"

#include "core/base/limits.h"
#include "core/io/file/warn_once.h"
#include "core/io/image/image_size.h"
#include "core/io/tiled/properties/class_defaults.h"
#include "core/io/tiled/properties/import_properties.h"
#include "core/io/tiled/sheets/notes.h"
#include "core/io/tiled/sheets/object_alignment.h"
#include "core/io/tiled/sheets/outlines.h"
#include "core/io/tiled/sheets/sheet_notes.h"
#include "core/io/tiled/sheets/tile_collision.h"
#include "core/io/tiled/sheets/tile_numbers.h"

#include <fmt/core.h>

namespace tilestride::tiled {
namespace {

/// Where neither the image nor the tileset gives a size, the count of tiles still does, and the
/// tiles are then in their places when the image turns up.
ImageRef atlasImageOf(const Tileset& tileset) {
    ImageRef image = asTiledShowsIt(tileset.image.value_or(ImageRef{}));
    if (tileset.image && image.size.empty() && tileset.columns > 0 && tileset.tileCount > 0) {
        const int rows = (tileset.tileCount - 1) / tileset.columns + 1;
        const Rect used = tileset.slicing.pixelsOf({0, 0, tileset.columns, rows});
        const Size size{used.right() + used.x, used.bottom() + used.y};
        if (std::max(size.width, size.height) <= limits::imageSide) {
            image.size = size;
        }
    }
    return image;
}

} // namespace

void SheetImport::addProperties(auto& made, const Part& part, std::string_view use) const {
    made.properties = importTilesetProperties(part, use, *m_types, made.foreign);
}

SheetImport::SheetImport(const Tileset& tileset, SheetId id, const StoredIds& ids,
                         const ProjectInfo& types, Warnings& warnings)
    : m_types(&types), m_warnings(&warnings), m_ids(&ids), m_sheet{id, tileset.name} {
    m_sheet.kind = tileset.image || tileset.missing ? SheetKind::Atlas : SheetKind::Collection;
    m_sheet.image = atlasImageOf(tileset);
    m_sheet.slicing = tileset.slicing;
    m_sheet.drawOffset = tileset.tileOffset;
    m_sheet.fit = tileset.fit;
    m_sheet.foreign = foreignWithClass(tileset);
    addProperties(m_sheet, tileset, use::tileset);
    m_numberedColumns = numberedColumns(tileset);
    if (hasOtherColumns(m_sheet, tileset)) {
        warn(tileset, fmt::format("the image of \"{}\" has gone from {} to {} columns; its tiles "
                                  "keep their places in it, and get new numbers",
                                  tileset.name, m_numberedColumns, m_sheet.gridSize().width));
    } else if (tileset.imageReplaced && tileset.image &&
               tileset.image->size != m_sheet.image.size) {
        warn(tileset, fmt::format("\"{}\" was made for another image; its tiles keep their numbers",
                                  tileset.name));
    }
    if (tileset.imageReplaced) {
        note(m_sheet.foreign, replacedNote, "yes");
    }
    noteShapeGrid(m_sheet, tileset);
    noteTileOrder(m_sheet, tileset);
    if (m_sheet.kind == SheetKind::Collection && tileset.columns > 0) {
        noteInteger(m_sheet.foreign, columnsNote, tileset.columns);
    }
    if (tileset.objectAlignment) {
        stateAlignment(m_sheet, *tileset.objectAlignment);
    }
    for (const Tile& tile : tileset.tiles) {
        addTile(tile);
    }
    for (const WangSet& set : tileset.wangSets) {
        addTerrains(set);
    }
    noteSource(m_sheet, tileset);
}

bool SheetImport::isIn(const Project& project) const {
    const auto holds = [](const auto& collection, const auto& value) {
        const auto* found = collection.find(value.id);
        return found && *found == value;
    };
    return holds(project.sheets, m_sheet) && std::ranges::all_of(m_clips, [&](const Clip& clip) {
               return holds(project.clips, clip);
           });
}

void SheetImport::moveInto(Project& project) && {
    project.sheets.add(std::move(m_sheet));
    for (Clip& clip : m_clips) {
        project.clips.add(std::move(clip));
    }
}

void SheetImport::addTile(const Tile& tile) {
    const TileKey key = keyOf(tile.id);
    m_sheet.editTile(key, [&](TileData& data) {
        data = {.weight = tile.probability, .className = tile.className, .foreign = tile.foreign};
        addProperties(data, tile, use::tile);
        if (m_sheet.kind == SheetKind::Collection) {
            data.image = asTiledShowsIt(tile.image);
            data.imagePart = tile.imagePart;
        }
        if (!tile.animation.empty()) {
            data.clip = addClip(tile);
        }
        importCollision(tile, m_sheet, key, *m_types, data);
    });
    for (const Object& shape : tile.shapes) {
        warnOfShape(shape);
    }
}

ClipId SheetImport::addClip(const Tile& tile) {
    Clip& clip = m_clips.emplace_back();
    clip.id = m_ids->of<ClipId>(m_keys(animationKey(m_sheet.id, keyOf(tile.id))));
    clip.name = fmt::format("{} {}", m_sheet.name, tile.id);
    for (const auto& [tileId, milliseconds] : tile.animation) {
        Frame& frame =
            clip.frames.emplace_back(Frame::ofTile({m_sheet.id, keyOf(tileId)}, milliseconds));
        // Tiled stops for good on a frame of 0 ms. So the clip ends there, and skips the rest.
        if (const bool stopped = clip.repeat == 1; stopped || milliseconds == 0) {
            noteInteger(frame.foreign, durationNote, milliseconds);
            frame.milliseconds = stopped ? 0 : 1;
            clip.repeat = 1;
        }
    }
    return clip.id;
}

void SheetImport::addTerrains(const WangSet& source) {
    TerrainSet set{m_ids->of<TerrainSetId>(m_keys(terrainsKey(m_sheet.id, source.name))),
                   source.name, source.kind};
    set.foreign = foreignWithClass(source);
    addProperties(set, source, use::wangSet);
    noteIcon(set.foreign, source.tileId);
    for (const WangColor& color : source.colors) {
        set.terrains.push_back(
            {color.name, color.color, color.probability, {}, foreignWithClass(color)});
        addProperties(set.terrains.back(), color, use::wangColor);
        noteIcon(set.terrains.back().foreign, color.tileId);
    }
    for (const auto& [tileId, marks] : source.tiles) {
        set.marks[keyOf(tileId)] = marks;
    }
    m_sheet.terrainSets.add(std::move(set));
}

void SheetImport::noteIcon(Foreign& foreign, int tileId) const {
    if (tileId >= 0) {
        const Vec2 key = toVec2(keyOf(tileId));
        noteNumbers(foreign, iconNote, {key.x, key.y});
    }
}

void SheetImport::warnOfShape(const Object& shape) {
    const bool isRound = shape.shape == ShapeKind::Ellipse || shape.shape == ShapeKind::Capsule;
    if (shape.shape == ShapeKind::Polyline) {
        warn(shape, "polylines among collision shapes are kept, but do not collide");
    } else if (isRound && std::fmod(shape.rotation, 90) != 0 &&
               shapeGroundOf(m_sheet, {}) == Transform{}) {
        warn(shape, "a rotated collision ellipse collides as an upright one around it");
    } else if (shape.text || shape.gid != 0) {
        warn(shape, "texts and tiles among collision shapes are read as rectangles");
    }
}

TileKey SheetImport::keyOf(int tileId) const {
    return keyOfId(m_sheet, m_numberedColumns, tileId);
}

void SheetImport::warn(const Part& part, std::string cause) {
    warnOnce(*m_warnings, {part.file, part.place, std::move(cause)});
}

} // namespace tilestride::tiled
