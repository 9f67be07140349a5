#pragma once

#include "core/rules/rule_site.h"

namespace tilestride {

/// Sorts what a layer's rules place into bands: runs of rules whose tiles can share planes. Within
/// most bands a tile's plane depends only on its own cell, so an edit costs what it touches.
class TileBands {
public:
    struct Band {
        /// Rises from bottom to top, and stays the same while the rules do.
        int key = 0;
        /// Its tiles lie anywhere, so it is stacked as a whole.
        bool isLoose = false;
        /// Of the planes of one that is not loose.
        Point offset;
        int opacity = PlacedTile::opaque;
    };

    /// Where a tile of the palette goes.
    struct Entry {
        /// Its rule's place, from bottom to top.
        int order = 0;
        /// Null for a prefab.
        const Band* band = nullptr;
        /// In pixels from the cell that it was placed from: what it covers, and the top-left corner
        /// of the cell that it stands for.
        Rect pixels;
        Point corner;
        /// To the cell that holds it, unless its band is loose.
        Point step;
    };

    TileBands(const RuleSite& site, const PlacedTiles& placed);
    TileBands(const TileBands&) = delete;
    TileBands& operator=(const TileBands&) = delete;

    const Entry& entryOf(std::uint32_t word) const { return m_entries[word - 1]; }
    const std::map<int, Band>& bands() const { return m_bands; }
    /// The longest `Entry::step`, in columns or rows.
    int reach() const { return m_reach; }
    Size largestTile() const { return m_largestTile; }

private:
    std::map<int, Band> m_bands;
    std::vector<Entry> m_entries;
    int m_reach = 0;
    Size m_largestTile{1, 1};
};

} // namespace tilestride
