#pragma once

#include "core/edit/terrain/terrain_ref.h"

#include <set>
#include <unordered_map>

namespace tilestride {

/// A terrain set's marks, indexed for autotiling.
class TerrainRules {
public:
    struct Tile {
        /// The terrain that a cell with this tile counts as; 0 for a tile of no terrain.
        std::uint8_t owner = 0;
        TerrainMarks marks{};
    };

    /// Tiles with the same marks, and so variants of each other.
    struct Variants : Tile {
        std::vector<TileKey> keys;
        /// The running sum of their weights.
        std::vector<double> reach;
        /// The product of the weights of the marks' terrains.
        double weight = 1;

        /// Picks a variant by weight. The same cell always gets the same one.
        std::size_t pick(Point cell) const;
    };

    TerrainRules(const Tilesheet& sheet, const TerrainSet& set);

    SheetId sheet() const { return m_sheet; }
    TerrainKind kind() const { return m_kind; }
    Tile tile(const TileRef& tile) const;
    bool hasTiles(std::uint8_t terrain) const;
    /// Whether the set has tiles that draw the edge of `upper` on `lower`, which may be 0.
    bool liesOn(std::uint8_t upper, std::uint8_t lower) const {
        return m_liesOn.contains({upper, lower});
    }
    /// The closest match, or null. Only in a corner set may its owner differ from the wanted one.
    const Variants* bestMatch(const Tile& wanted) const;

private:
    void findTransitions();
    void findOwners();

    SheetId m_sheet;
    TerrainKind m_kind;
    std::map<TileKey, Tile> m_tiles;
    std::set<std::pair<std::uint8_t, std::uint8_t>> m_liesOn;
    std::vector<Variants> m_variants;
    /// By owner, then by marks: the index in `m_variants`, or its size for none.
    mutable std::vector<std::unordered_map<std::uint64_t, std::size_t>> m_matches{256};
};

/// The marks of a tile as it is shown.
TerrainMarks flipped(const TerrainMarks& marks, Flips flips);

/// The terrain that a tile belongs to, if any.
std::optional<TerrainRef> terrainOfTile(const Project& project, const TileRef& tile);

/// The tile that best shows a terrain; none while it has no tiles.
TileRef terrainThumbnail(const Project& project, const TerrainRef& ref);

} // namespace tilestride
