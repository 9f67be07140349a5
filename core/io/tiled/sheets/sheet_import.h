#pragma once

#include "core/base/result.h"
#include "core/io/tiled/import/part_keys.h"
#include "core/io/tiled/tiled_map.h"
#include "core/model/project.h"

namespace tilestride::tiled {

/// A tileset on its way to becoming a tilesheet. Every id in it is keyed by the sheet's, so the
/// same tileset always gives an equal result.
class SheetImport {
public:
    SheetImport(const Tileset& tileset, SheetId id, const StoredIds& ids, const ProjectInfo& types,
                Warnings& warnings);

    const Tilesheet& sheet() const { return m_sheet; }
    /// Whether the project holds exactly this sheet and its clips.
    bool isIn(const Project& project) const;
    void moveInto(Project& project) &&;

private:
    void addTile(const Tile& tile);
    ClipId addClip(const Tile& tile);
    void addTerrains(const WangSet& source);
    void noteIcon(Foreign& foreign, int tileId) const;
    void warnOfShape(const Object& shape);
    /// Gives `made` the part's properties and its class's, after its `foreign` has been set.
    void addProperties(auto& made, const Part& part, std::string_view use) const;
    TileKey keyOf(int tileId) const;
    void warn(const Part& part, std::string cause);

    const ProjectInfo* m_types;
    Warnings* m_warnings;
    const StoredIds* m_ids;
    DistinctKeys m_keys;
    Tilesheet m_sheet;
    int m_numberedColumns = 0;
    std::vector<Clip> m_clips;
};

} // namespace tilestride::tiled
