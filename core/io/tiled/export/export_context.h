#pragma once

#include "core/base/result.h"
#include "core/io/tiled/sheets/gid_ranges.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

#include <unordered_map>

namespace tilestride::tiled {

class Loader;

/// For a map that is one of several files.
struct FileLinks {
    /// The sheets that it refers to, rather than embeds.
    std::map<SheetId, std::filesystem::path> tilesets;
    /// If given, objects are instances of the templates that this reads.
    Loader* templates = nullptr;
    /// A tileset keeps its first gid for as long as the tiles in use of the one before it fit.
    bool keepsGids = false;
};

/// The numbers that a level's tiles and entities get in a Tiled map. It points into the project.
class ExportContext {
public:
    ExportContext(const Project& project, const Level& level, Warnings& warnings,
                  FileLinks links = {});

    const FileLinks& links() const { return m_links; }

    const Project& project() const { return *m_project; }
    /// Lists something that Tiled cannot hold, at the first place that has it, "and elsewhere".
    void warn(std::string place, std::string cause);

    /// A sheet gets its gids when it is first asked for. 0 for an empty cell and, with a warning,
    /// for a tile that has no number.
    std::uint32_t gidOf(const Cell& cell);
    /// As `gidOf`, for a whole layer.
    CellGrid gidsOf(const TileGrid& tiles);
    /// Those that the level was imported with, then the others that were asked for. So call
    /// `exportTilesets` (sheets/export_tileset.h) after every layer is done.
    const std::vector<GidRange>& gidRanges() const { return m_ranges; }

    /// Number every entity before any properties are exported.
    void setObjectId(EntityId entity, int objectId) { m_objectIds[entity] = objectId; }
    /// 0 for an entity that is not in the map.
    int objectIdOf(EntityId entity) const;
    /// In Tiled's terms: only the kinds of value that Tiled has, and references by object id.
    Properties exportProperties(const Properties& properties, const std::string& place);
    /// Removes from an exported part the properties that equal its class's defaults. `foreign`
    /// belongs to the model object that the part was made from.
    void leaveToClass(Part& part, const Foreign& foreign, std::string_view use);

private:
    void reserve(const TileRef& tile);
    const GidRange* allocate(SheetId sheet, std::uint32_t leastGid);

    const Project* m_project;
    Warnings* m_warnings;
    FileLinks m_links;
    std::vector<GidRange> m_ranges;
    /// One more than the highest number in use, which may lie beyond a sheet's image.
    std::unordered_map<SheetId, int> m_reserved;
    std::unordered_map<EntityId, int> m_objectIds;
};

} // namespace tilestride::tiled
