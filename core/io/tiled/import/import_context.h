#pragma once

#include "core/base/result.h"
#include "core/io/tiled/import/part_keys.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

#include <unordered_set>

namespace tilestride::tiled {

/// The project that maps are becoming, and what Tiled's numbers mean in it.
class ImportContext {
public:
    /// Files have their keys from `folder`.
    ImportContext(StoredIds ids, std::filesystem::path folder, Warnings& warnings)
        : m_ids(std::move(ids)), m_folder(std::move(folder)), m_warnings(&warnings) {}

    Project& project() { return m_project; }
    const StoredIds& ids() const { return m_ids; }
    std::string keyOf(const std::filesystem::path& file) const { return fileKey(m_folder, file); }
    const std::string& mapKey() const { return m_mapKey; }
    /// Another each time that the current map asks with the same key.
    template <class IdType>
    IdType claim(const std::string& key) {
        return m_ids.of<IdType>(m_claimed(key));
    }
    /// The sheets of the tileset files that were asked for.
    std::map<std::filesystem::path, SheetId>& sheetsByFile() { return m_sheetsByFile; }
    Warnings& warnings() { return *m_warnings; }
    void warn(const Part& part, std::string cause);

    /// Call it before each map's `importTileset`s: gids and object ids are the map's own.
    void beginMap(const Map& map);
    /// Notes the map's tilesets in its level, so that an export keeps their order and first gids.
    void noteTilesets(LevelInfo& level) const;

    void assignGids(SheetId sheet, const Tileset& tileset);
    bool hasGids(SheetId sheet) const;
    /// Throws `ReadError`, at `user`, for a gid that no tileset owns.
    Cell cellOf(std::uint32_t gid, const Part& user) const;
    /// As `cellOf`, for a whole layer.
    TileGrid tilesOf(CellGrid gids, const Part& user) const;

    /// With references to the map's objects turned into references to entities, and values fitted
    /// to the project's enum and class types. A reference to no object keeps its number.
    Properties importProperties(const Properties& properties) const;
    /// For those of another file than the map, such as a template.
    Properties importProperties(const Properties& properties,
                                const std::filesystem::path& file) const;

private:
    struct GidOwner {
        /// Among the project's.
        std::size_t sheet = 0;
        int numberedColumns = 0;
    };

    StoredIds m_ids;
    std::filesystem::path m_folder;
    Warnings* m_warnings;
    Project m_project;

    std::filesystem::path m_file;
    /// By first gid, from the greatest down.
    std::multimap<std::uint32_t, GidOwner, std::greater<>> m_owners;
    std::unordered_set<SheetId> m_numbered;
    std::unordered_set<std::uint64_t> m_objectIds;
    std::string m_mapKey;
    DistinctKeys m_claimed;
    std::map<std::filesystem::path, SheetId> m_sheetsByFile;
};

} // namespace tilestride::tiled
