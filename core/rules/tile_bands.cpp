#include "core/rules/tile_bands.h"

#include "core/rules/tile_stack.h"

#include <ranges>

namespace tilestride {
namespace {

TileBands::Entry geometryOf(const RuleSite& site, const PlacedTile& tile) {
    const Tilesheet* sheet = site.project.sheets.find(tile.cell.tile.sheet);
    const Size picture = pictureOf(site.project, tile.cell.tile).source.size();
    Size whole = sheet ? sheet->slicing.tileSize : site.cellSize;
    Size shown = picture.empty() ? whole : picture;
    if (shown.empty() || (sheet && sheet->fit != TileFit::Natural)) {
        whole = shown = site.cellSize;
    }
    // Only a tile that its image cuts short is smaller than it should be.
    if (!sheet || sheet->tile(tile.cell.tile.key).imagePart.empty() || shown.width > whole.width ||
        shown.height > whole.height) {
        whole = shown;
    }
    const TilePixels where =
        tilePixels(site.cellSize, whole, shown, site.rules.tilePivot, tile.cell.flips);
    return {.pixels = where.covered.translated(tile.offset), .corner = where.corner + tile.offset};
}

/// A tile of a plane stands on the bottom-left corner of its cell.
Point offsetInPlane(const Rect& pixels, Size cellSize) {
    return {pixels.x, pixels.bottom() - cellSize.height};
}

/// What all the tiles of one rule have in common.
struct RuleLooks {
    int order = 0;
    bool jitters = false;
    std::set<Point> offsets;
    std::set<int> opacities;
    bool fitCells = true;
    bool lieOnCells = true;
    const TileBands::Band* band = nullptr;

    void add(const Rect& pixels, int opacity, const RuleSite& site) {
        // An offset layer can bring into sight what lies beyond its cells.
        const int mostCells = site.layer.style.offset == Vec2{} ? CellGrid::chunkSide : 0;
        const Size cellSize = site.cellSize;
        const Point offset = offsetInPlane(pixels, cellSize);
        offsets.insert(offset);
        opacities.insert(opacity);
        fitCells = fitCells && pixels.width <= cellSize.width && pixels.height <= cellSize.height;
        lieOnCells = lieOnCells && fitCells && offset.x % cellSize.width == 0 &&
                     offset.y % cellSize.height == 0 &&
                     std::abs(offset.x / cellSize.width) <= mostCells &&
                     std::abs(offset.y / cellSize.height) <= mostCells;
    }
    TileBands::Band ownBand() const {
        const bool isLoose = jitters || opacities.size() > 1 || (!lieOnCells && offsets.size() > 1);
        return {order, isLoose, lieOnCells ? Point{} : *offsets.begin(), *opacities.begin()};
    }
};

/// Of every rule, from what it could place, so that painting never changes the bands.
std::map<int, RuleLooks> looksOfRules(const RuleSite& site) {
    std::map<int, RuleLooks> looks;
    int order = 0;
    for (const RuleGroup& group : site.rules.groups | std::views::reverse) {
        for (const TileRule& rule : group.rules | std::views::reverse) {
            RuleLooks& own = looks[rule.id];
            own.order = order++;
            own.jitters = own.jitters || rule.jitterLeast != rule.jitterMost;
            for (const int flip : flipsOf(rule)) {
                for (const RuleVariant& variant : rule.variants) {
                    for (const PlacedTile& tile :
                         site.tilesOf(rule, variant, flip, rule.jitterLeast)) {
                        if (!tile.prefab) {
                            own.add(geometryOf(site, tile).pixels, tile.opacity, site);
                        }
                    }
                }
            }
        }
    }
    return looks;
}

} // namespace

TileBands::TileBands(const RuleSite& site, const PlacedTiles& placed) {
    std::map<int, RuleLooks> looks = looksOfRules(site);
    // Stored tiles may be of rules that are gone. Those lie lowest.
    for (const PlacedTile& tile : placed.palette()) {
        const int order = -1 - static_cast<int>(looks.size());
        RuleLooks& own = looks.try_emplace(tile.rule, RuleLooks{order}).first->second;
        const Entry& entry = m_entries.emplace_back(geometryOf(site, tile));
        if (!tile.prefab) {
            own.add(entry.pixels, tile.opacity, site);
        }
    }
    std::map<int, RuleLooks*> ordered;
    for (auto& [rule, own] : looks) {
        if (!own.offsets.empty()) {
            ordered[own.order] = &own;
        }
    }
    const RuleLooks* below = nullptr;
    for (const auto& [order, own] : ordered) {
        const Band band = own->ownBand();
        const bool joins = below && below->fitCells && own->fitCells && !below->band->isLoose &&
                           !band.isLoose && below->band->offset == band.offset &&
                           below->band->opacity == band.opacity;
        own->band = joins ? below->band : &(m_bands[order] = band);
        below = own;
    }
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const RuleLooks& own = looks.at(placed.palette()[index].rule);
        Entry& entry = m_entries[index];
        entry.order = own.order;
        entry.band = placed.palette()[index].prefab ? nullptr : own.band;
        if (entry.band && !entry.band->isLoose) {
            const Point apart = offsetInPlane(entry.pixels, site.cellSize) - entry.band->offset;
            entry.step = {apart.x / site.cellSize.width, apart.y / site.cellSize.height};
            m_reach = std::max({m_reach, std::abs(entry.step.x), std::abs(entry.step.y)});
        }
        m_largestTile = {std::max(m_largestTile.width, entry.pixels.width),
                         std::max(m_largestTile.height, entry.pixels.height)};
    }
}

} // namespace tilestride
