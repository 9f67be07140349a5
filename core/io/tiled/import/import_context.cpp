#include "core/io/tiled/import/import_context.h"

#include "core/io/file/read_error.h"
#include "core/io/file/warn_once.h"
#include "core/io/numbers/translate_words.h"
#include "core/io/tiled/properties/import_properties.h"
#include "core/io/tiled/sheets/gid_ranges.h"
#include "core/io/tiled/sheets/tile_numbers.h"

#include <fmt/core.h>

#include <ranges>

namespace tilestride::tiled {

void ImportContext::warn(const Part& part, std::string cause) {
    warnOnce(*m_warnings, {part.file, part.place, std::move(cause)});
}

void ImportContext::beginMap(const Map& map) {
    m_mapKey = keyOf(map.file);
    m_file = map.file;
    m_owners.clear();
    m_numbered.clear();
    m_claimed = {};
    m_objectIds.clear();
    forEachMapLayer(map.layers, [this](const MapLayer& layer) {
        if (const auto* objects = std::get_if<ObjectGroup>(&layer.content)) {
            for (const Object& object : objects->objects) {
                m_objectIds.insert(static_cast<std::uint64_t>(object.id));
            }
        }
    });
}

void ImportContext::noteTilesets(LevelInfo& level) const {
    std::vector<GidRange> ranges;
    for (const auto& [firstGid, owner] : std::views::reverse(m_owners)) {
        ranges.push_back({m_project.sheets[owner.sheet].id, firstGid});
    }
    noteGidRanges(level, ranges);
}

void ImportContext::assignGids(SheetId sheet, const Tileset& tileset) {
    if (const auto index = m_project.sheets.indexOf(sheet)) {
        // An empty tileset has the first gid of the next one, which must be found before it.
        m_owners.emplace_hint(m_owners.lower_bound(tileset.firstGid), tileset.firstGid,
                              GidOwner{*index, numberedColumns(tileset)});
        m_numbered.insert(sheet);
    }
}

bool ImportContext::hasGids(SheetId sheet) const {
    return m_numbered.contains(sheet);
}

Cell ImportContext::cellOf(std::uint32_t gid, const Part& user) const {
    const std::uint32_t number = gid & ~Flips::mask;
    if (number == 0) {
        return {};
    }
    const auto owner = m_owners.lower_bound(number);
    if (owner == m_owners.end()) {
        throw ReadError(user.place, fmt::format("tile {} is in no tileset", number), user.file);
    }
    const Tilesheet& sheet = m_project.sheets[owner->second.sheet];
    const auto id = static_cast<int>(number - owner->first);
    return {{sheet.id, keyOfId(sheet, owner->second.numberedColumns, id)}, Flips::fromBits(gid)};
}

TileGrid ImportContext::tilesOf(CellGrid gids, const Part& user) const {
    TileGrid tiles;
    tiles.words() = translateWords(
        std::move(gids), [&](std::uint32_t gid) { return tiles.encode(cellOf(gid, user)); });
    return tiles;
}

Properties ImportContext::importProperties(const Properties& properties) const {
    return importProperties(properties, m_file);
}

Properties ImportContext::importProperties(const Properties& properties,
                                           const std::filesystem::path& file) const {
    if (properties.empty()) {
        return {};
    }
    const auto resolve = [this](EntityId number) {
        return m_objectIds.contains(number.value)
                   ? m_ids.of<EntityId>(
                         objectKey(m_mapKey, static_cast<std::int64_t>(number.value)))
                   : number;
    };
    return PropertyImport{m_project, file.parent_path(), resolve}(properties);
}

} // namespace tilestride::tiled
