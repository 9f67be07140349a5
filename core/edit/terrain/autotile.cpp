#include "core/edit/terrain/autotile.h"

#include "core/edit/terrain/terrain_rules.h"

namespace tilestride {
namespace {

using TerrainTile = TerrainRules::Tile;
using WordRow = std::vector<std::uint32_t>;

WordRow wordsOf(const CellGrid& grid, const Span& span) {
    WordRow words(static_cast<std::size_t>(span.right - span.left));
    grid.readRow({span.left, span.y}, words);
    return words;
}

/// Paints or erases with one set, a span at a time, so that the cost follows the cells painted
/// and not the box around them.
class Autotiler {
public:
    /// A `terrain` of 0 erases.
    Autotiler(const TerrainRules& rules, TileGrid& tiles, const Rect& bounds, std::uint8_t terrain)
        : m_rules(rules),
          m_tiles(tiles),
          m_before(tiles.words()),
          m_bounds(bounds),
          m_terrain(terrain) {
        for (const TileRef& tile : tiles.palette()) {
            m_bySlot.push_back(rules.tile(tile));
        }
    }

    /// Those of `cells` that hold a tile of the set.
    Region ownCells(const Region& cells) const {
        std::vector<Span> own;
        for (const Span& span : cells.spans()) {
            int x = span.left;
            for (const std::uint32_t word : wordsOf(m_before, span)) {
                if (tileOf(word).owner != 0) {
                    extend(own, {x, span.y});
                }
                ++x;
            }
        }
        return Region(std::move(own));
    }

    /// Returns the cells that changed.
    Region paint(const Region& cells) {
        m_painted.fill(cells, 1);
        std::vector<Span> changed;
        const Region affected =
            cells.grown(1).intersected(Region(m_bounds.intersected(cells.bounds().grown(1))));
        Span last;
        for (const Span& span : affected.spans()) {
            if (std::exchange(last, span) == Span{span.y - 1, span.left, span.right}) {
                m_rows = {std::move(m_rows[1]), std::move(m_rows[2]), spotsOf(span, 1)};
            } else {
                m_rows = {spotsOf(span, -1), spotsOf(span, 0), spotsOf(span, 1)};
            }
            WordRow words = wordsOf(m_before, span);
            Choice choice;
            Held before;
            for (std::size_t index = 0; index < words.size(); ++index) {
                const Point cell{span.left + static_cast<int>(index), span.y};
                const Held held{words[index] == 0, tileOf(words[index])};
                // Most cells of a large area are placed just as the one before them.
                if (index == 0 || held != before || !isPlacedAsTheLast(index)) {
                    choice = choose(index, held);
                    before = held;
                }
                const std::uint32_t word = wordFor(choice, cell, words[index]);
                if (std::exchange(words[index], word) != word) {
                    extend(changed, cell);
                }
            }
            m_tiles.words().writeRow({span.left, span.y}, words);
        }
        return Region(std::move(changed));
    }

private:
    struct Spot {
        bool painted = false;
        /// Once the paint is down.
        std::uint8_t owner = 0;

        friend bool operator==(Spot, Spot) = default;
    };

    /// All that matters of what a cell holds.
    struct Held {
        bool isEmpty = true;
        TerrainTile tile;

        friend bool operator==(const Held& a, const Held& b) {
            return a.isEmpty == b.isEmpty && a.tile.owner == b.tile.owner &&
                   a.tile.marks == b.tile.marks;
        }
    };

    /// A cell is erased, or gets one of some variants, or else stays as it is.
    struct Choice {
        bool erases = false;
        const TerrainRules::Variants* variants = nullptr;
        /// One for each variant; 0 until it is first used.
        WordRow* words = nullptr;
    };

    static void extend(std::vector<Span>& spans, Point cell) {
        if (spans.empty() || spans.back().y != cell.y || spans.back().right != cell.x) {
            spans.push_back({cell.y, cell.x, cell.x});
        }
        ++spans.back().right;
    }

    TerrainTile tileOf(std::uint32_t word) const {
        TerrainTile tile = word == 0 ? TerrainTile{} : m_bySlot[TileGrid::slotOf(word)];
        if ((word & Flips::mask) != 0) {
            tile.marks = flipped(tile.marks, Flips::fromBits(word));
        }
        return tile;
    }

    /// One more at each end than the span has. Past the bounds, the last cell is repeated.
    std::vector<Spot> spotsOf(const Span& span, int down) const {
        const Span wide{std::clamp(span.y + down, m_bounds.y, m_bounds.bottom() - 1), span.left - 1,
                        span.right + 1};
        const WordRow words = wordsOf(m_before, wide);
        const WordRow painted = wordsOf(m_painted, wide);
        std::vector<Spot> spots(words.size());
        for (std::size_t index = 0; index < spots.size(); ++index) {
            spots[index] = painted[index] != 0 ? Spot{true, m_terrain}
                                               : Spot{false, tileOf(words[index]).owner};
        }
        if (wide.left < m_bounds.x) {
            spots.front() = spots[1];
        }
        if (wide.right > m_bounds.right()) {
            spots.back() = spots[spots.size() - 2];
        }
        return spots;
    }

    const Spot& beside(std::size_t index, std::size_t side) const {
        const Point at = sideSteps[side % 8] + Point{1, 1};
        return m_rows[static_cast<std::size_t>(at.y)][index + static_cast<std::size_t>(at.x)];
    }

    /// In edge and mixed sets a cell is a terrain, and its marks follow from its neighbours.
    TerrainTile wantedByCells(std::size_t index, std::uint8_t owner) const {
        TerrainMarks seen{};
        for (std::size_t side = 0; side < seen.size(); ++side) {
            const std::uint8_t other = beside(index, side).owner;
            if (other == owner || (other != 0 && m_rules.liesOn(other, owner))) {
                seen[side] = owner;
            } else if (other != 0 && m_rules.liesOn(owner, other)) {
                seen[side] = other;
            }
        }
        TerrainTile wanted{owner, seen};
        for (std::size_t side = 1; side < seen.size(); side += 2) {
            std::uint8_t& corner = wanted.marks[side];
            for (const std::uint8_t edge : {seen[side - 1], seen[(side + 1) % 8]}) {
                corner = edge != owner && corner != 0 ? edge : corner;
            }
            if (m_rules.kind() == TerrainKind::Edge) {
                corner = 0;
            }
        }
        // A lone tile has no marks, whatever lies around it.
        return std::ranges::count(wanted.marks, owner) == 0 ? TerrainTile{owner, {}} : wanted;
    }

    /// In a corner set a painted cell takes its four corners, which its neighbours share.
    TerrainTile wantedByCorners(std::size_t index, bool painted, const TerrainTile& now) const {
        TerrainTile wanted{m_terrain == 0 ? now.owner : m_terrain, now.marks};
        // Without tiles for an edge against nothing, the terrain ends at the cell's border.
        if (!painted && (m_terrain == 0 || now.owner == 0) && !m_rules.liesOn(wanted.owner, 0)) {
            return now;
        }
        for (std::size_t side = 1; side < wanted.marks.size(); side += 2) {
            if (painted || beside(index, side - 1).painted || beside(index, side).painted ||
                beside(index, side + 1).painted) {
                wanted.marks[side] = m_terrain;
            }
        }
        return wanted.marks == TerrainMarks{} ? TerrainTile{} : wanted;
    }

    bool isPlacedAsTheLast(std::size_t index) const {
        return std::ranges::all_of(m_rows, [index](const std::vector<Spot>& row) {
            return row[index - 1] == row[index] && row[index] == row[index + 1] &&
                   row[index + 1] == row[index + 2];
        });
    }

    Choice choose(std::size_t index, const Held& held) {
        const Spot& spot = m_rows[1][index + 1];
        const TerrainTile& now = held.tile;
        if (!spot.painted && !held.isEmpty && now.owner == 0) {
            return {};
        }
        const TerrainTile wanted = m_rules.kind() == TerrainKind::Corner
                                       ? wantedByCorners(index, spot.painted, now)
                                       : wantedByCells(index, spot.owner);
        if (wanted.owner == 0) {
            return {.erases = true};
        }
        const TerrainRules::Variants* match = m_rules.bestMatch(wanted);
        const auto fits = [&now](const TerrainTile& tile) {
            return tile.owner == now.owner && tile.marks == now.marks;
        };
        if (!match || fits(wanted) || fits(*match)) {
            return {};
        }
        return {.variants = match,
                .words = &m_words.try_emplace(match, match->keys.size()).first->second};
    }

    std::uint32_t wordFor(const Choice& choice, Point cell, std::uint32_t now) {
        if (!choice.variants) {
            return choice.erases ? 0 : now;
        }
        const std::size_t variant = choice.words->size() == 1 ? 0 : choice.variants->pick(cell);
        std::uint32_t& word = (*choice.words)[variant];
        if (word == 0) {
            word = m_tiles.encode({{m_rules.sheet(), choice.variants->keys[variant]}});
        }
        return word;
    }

    const TerrainRules& m_rules;
    TileGrid& m_tiles;
    CellGrid m_before;
    CellGrid m_painted;
    Rect m_bounds;
    std::uint8_t m_terrain;
    std::vector<TerrainTile> m_bySlot;
    std::unordered_map<const TerrainRules::Variants*, WordRow> m_words;
    /// Above, along and below the span in hand.
    std::array<std::vector<Spot>, 3> m_rows;
};

bool mayHold(const TileGrid& tiles, const Tilesheet& sheet, const TerrainSet& set) {
    return std::ranges::any_of(tiles.palette(), [&](const TileRef& tile) {
        return tile.sheet == sheet.id && set.marks.contains(tile.key);
    });
}

} // namespace

TilePatch terrainPatch(const Project& project, const TileGrid& tiles, const Rect& bounds,
                       const Region& cells, const std::optional<TerrainRef>& terrain) {
    if (terrain && !terrainThumbnail(project, *terrain)) {
        return {};
    }
    const Region inside = cells.intersected(Region(bounds.intersected(cells.bounds())));
    TileGrid result = tiles;
    Region changed = inside;
    for (const Tilesheet& sheet : project.sheets) {
        for (const TerrainSet& set : sheet.terrainSets) {
            const bool isPainted = terrain && terrain->sheet == sheet.id && terrain->set == set.id;
            if (!isPainted && mayHold(tiles, sheet, set)) {
                const TerrainRules rules(sheet, set);
                Autotiler eraser(rules, result, bounds, 0);
                changed = changed.united(eraser.paint(eraser.ownCells(inside)));
            }
        }
    }
    if (terrain) {
        const TerrainRules rules(*project.sheets.find(terrain->sheet),
                                 *findTerrainSet(project, *terrain));
        changed = changed.united(Autotiler(rules, result, bounds, terrain->mark).paint(inside));
    } else {
        result.fill(inside, {});
    }

    const CellGrid whole = std::exchange(result.words(), {});
    for (const Span& span : changed.spans()) {
        result.words().writeRow({span.left, span.y}, wordsOf(whole, span));
    }
    return {std::move(changed), std::move(result)};
}

CellGrid terrainAreas(const Project& project, const TileGrid& tiles) {
    const std::vector<TileRef>& palette = tiles.palette();
    // 0 where a tile stands for itself.
    std::vector<std::uint32_t> areaOfSlot(palette.size());
    auto firstFree = static_cast<std::uint32_t>(palette.size() + 1);
    for (const Tilesheet& sheet : project.sheets) {
        for (const TerrainSet& set : sheet.terrainSets) {
            const TerrainRules rules(sheet, set);
            for (std::size_t slot = 0; slot < palette.size(); ++slot) {
                const TerrainTile tile = rules.tile(palette[slot]);
                // The rim of a corner terrain lies between two areas, and is part of neither.
                const bool isRim = set.kind == TerrainKind::Corner &&
                                   std::ranges::count(tile.marks, tile.owner) < 4;
                if (tile.owner != 0 && !isRim) {
                    areaOfSlot[slot] = firstFree + tile.owner;
                }
            }
            firstFree += 256;
        }
    }
    std::vector<CellGrid::Chunk> chunks = tiles.words().chunks();
    for (CellGrid::Chunk& chunk : chunks) {
        for (std::uint32_t& word : chunk.words.edit()) {
            const std::uint32_t area = word == 0 ? 0 : areaOfSlot[TileGrid::slotOf(word)];
            word = area == 0 ? word : area;
        }
    }
    return CellGrid::fromChunks(std::move(chunks));
}

} // namespace tilestride
