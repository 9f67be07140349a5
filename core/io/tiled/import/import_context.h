#pragma once

#include "core/base/result.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

#include <unordered_set>

namespace tilestride::tiled {

/// The project that maps are becoming, and what Tiled's numbers mean in it.
class ImportContext {
public:
    /// The same seed gives the same ids.
    ImportContext(std::uint64_t seed, Warnings& warnings)
        : m_seed(seed), m_ids(seed), m_warnings(&warnings) {}

    Project& project() { return m_project; }
    IdSource& ids() { return m_ids; }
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

    /// The id that references to this object use, or a new one if its id is 0 or a duplicate.
    EntityId claimEntityId(const Object& object);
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

    void collectObjectIds(const std::vector<MapLayer>& layers);
    EntityId entityIdOf(std::uint64_t objectId) const;

    std::uint64_t m_seed;
    IdSource m_ids;
    Warnings* m_warnings;
    Project m_project;

    std::filesystem::path m_file;
    /// By first gid, from the greatest down.
    std::multimap<std::uint32_t, GidOwner, std::greater<>> m_owners;
    std::unordered_set<SheetId> m_numbered;
    std::unordered_set<std::uint64_t> m_objectIds;
    std::unordered_set<int> m_claimedObjects;
};

} // namespace tilestride::tiled
