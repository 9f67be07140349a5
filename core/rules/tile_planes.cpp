#include "core/rules/tile_planes.h"

#include "core/base/hash.h"
#include "core/model/entity_view.h"
#include "core/rules/region_parts.h"
#include "core/rules/tile_bands.h"
#include "core/rules/tile_stack.h"

#include <limits>
#include <ranges>
#include <utility>

namespace tilestride {
namespace {

/// A band's key, and a number that rises within the band.
using PlaneKey = std::pair<int, int>;
constexpr PlaneKey objectPlane{std::numeric_limits<int>::max(), 0};

struct PiledTile {
    int order = 0;
    Point cell;
    std::uint32_t word = 0;
};

class PlaneMaker {
public:
    PlaneMaker(const RuleSite& site, const PlacedTiles& placed, bool keepsPlanes)
        : m_site(site), m_placed(placed), m_bands(site, placed) {
        for (const PlacedTile& tile : placed.palette()) {
            m_words.push_back(m_blank.encode(tile.cell));
        }
        for (std::size_t index = 0; keepsPlanes && index < site.content.planes.size(); ++index) {
            m_planes[site.content.planeKeys[index]] = site.content.planes[index];
        }
    }

    /// Makes anew all that the piles of `origins` can reach in the bands that are not loose.
    void stackByCell(const Region& origins) {
        for (auto& [key, plane] : m_planes) {
            auto* layer = key != objectPlane && !m_bands.bands().at(key.first).isLoose
                              ? plane.as<TileLayer>()
                              : nullptr;
            if (layer && layer->tiles.palette().size() != m_blank.palette().size()) {
                CellGrid words = layer->tiles.words();
                layer->tiles = m_blank;
                layer->tiles.words() = std::move(words);
            }
        }
        const auto keep = [&](const RegionPart& part, const PartPlanes& made) {
            for (const auto& [key, words] : made) {
                if (!m_planes.contains(key)) {
                    const TileBands::Band& band = m_bands.bands().at(key.first);
                    m_planes[key] =
                        makePlane(key, TileLayer{m_blank}, band.offset, band.opacity / 1000.0);
                }
            }
            for (auto& [key, plane] : m_planes) {
                if (key != objectPlane && !m_bands.bands().at(key.first).isLoose) {
                    const auto words = made.find(key);
                    writePart(plane.as<TileLayer>()->tiles.words(), part,
                              words != made.end() ? words->second
                                                  : std::span<const std::uint32_t>());
                }
            }
        };
        workOnParts(
            partsOf(origins.grown(m_bands.reach())),
            [&](const RegionPart& part) { return stack(part.bounds); }, keep);
    }

    /// Whether a loose tile or a prefab came or went in those cells.
    bool differsInLooseTiles(const PlacedTiles& before, const Region& cells) const {
        const auto looseIn = [&](const PlacedTiles& placed, const Rect& area) {
            std::vector<std::pair<Point, std::uint32_t>> found;
            for (const PiledTile& tile : tilesIn(placed, area, true)) {
                found.emplace_back(tile.cell, tile.word);
            }
            return found;
        };
        return hasLooseTiles() && std::ranges::any_of(partsOf(cells), [&](const RegionPart& part) {
                   return looseIn(before, part.bounds) != looseIn(m_placed, part.bounds);
               });
    }

    void stackLooseTiles() {
        std::erase_if(m_planes, [&](const auto& entry) {
            return entry.first == objectPlane || m_bands.bands().at(entry.first.first).isLoose;
        });
        std::map<int, TileStack> stacks;
        ObjectLayer objects;
        for (const PiledTile& piled : allLooseTiles()) {
            const TileBands::Entry& entry = m_bands.entryOf(piled.word);
            const PlacedTile& tile = m_placed.palette()[piled.word - 1];
            const Point at{piled.cell.x * m_site.cellSize.width,
                           piled.cell.y * m_site.cellSize.height};
            if (!entry.band) {
                addEntity(objects, tile, piled.cell);
            } else if (isInSight(entry, piled.cell)) {
                stacks
                    .try_emplace(entry.band->key, m_site.cells, m_site.cellSize,
                                 m_bands.largestTile())
                    .first->second.add(tile.cell, at + entry.corner, entry.pixels.translated(at),
                                       tile.opacity / 1000.0);
            }
        }
        for (auto& [band, stack] : stacks) {
            PlaneKey key{band, 0};
            for (TileStack::Plane& plane : stack.finish()) {
                m_planes[key] =
                    makePlane(key, TileLayer{std::move(plane.tiles)}, plane.offset, plane.opacity);
                ++key.second;
            }
        }
        if (!objects.entities.empty()) {
            m_planes[objectPlane] = makePlane(objectPlane, std::move(objects), {}, 1);
        }
    }

    void moveInto(RuleLayer& content) {
        for (auto& [key, plane] : m_planes) {
            if (const auto* layer = plane.as<TileLayer>(); !layer || !layer->tiles.empty()) {
                content.planeKeys.push_back(key);
                content.planes.push_back(std::move(plane));
            }
        }
    }

private:
    using PartPlanes = std::map<PlaneKey, std::vector<std::uint32_t>>;

    bool isLoose(std::uint32_t word) const {
        const TileBands::Band* band = m_bands.entryOf(word).band;
        return !band || band->isLoose;
    }

    bool hasLooseTiles() const {
        return std::ranges::any_of(
            std::views::iota(std::uint32_t{1}, static_cast<std::uint32_t>(m_words.size() + 1)),
            [this](std::uint32_t word) { return isLoose(word); });
    }

    /// Row by row, and each pile from the bottom.
    std::vector<PiledTile> tilesIn(const PlacedTiles& placed, const Rect& area, bool loose) const {
        std::vector<std::vector<std::uint32_t>> depths;
        depths.reserve(placed.depths.size());
        for (const CellGrid& depth : placed.depths) {
            depths.push_back(wordsIn(depth, area));
        }
        std::vector<PiledTile> tiles;
        Region(area).forEachCell([&](Point cell) {
            for (const std::vector<std::uint32_t>& words : depths) {
                if (const std::uint32_t word = words[indexIn(area, cell)];
                    word != 0 && isLoose(word) == loose) {
                    tiles.push_back({m_bands.entryOf(word).order, cell, word});
                }
            }
        });
        return tiles;
    }

    /// In the order in which they are drawn.
    std::vector<PiledTile> allLooseTiles() const {
        std::vector<PiledTile> tiles;
        for (std::size_t depth = 0; hasLooseTiles() && depth < m_placed.depths.size(); ++depth) {
            m_placed.depths[depth].forEach([&](Point cell, std::uint32_t word) {
                if (isLoose(word) && m_site.cells.contains(cell)) {
                    tiles.push_back({m_bands.entryOf(word).order, cell, word});
                }
            });
        }
        std::ranges::stable_sort(
            tiles, {}, [](const PiledTile& tile) { return std::pair(tile.order, tile.cell); });
        return tiles;
    }

    /// What rules put beyond the level is not shown.
    bool isInSight(const TileBands::Entry& entry, Point cell) const {
        const Grid grid{m_site.cellSize};
        const RectF own = RectF::at(toVec2(entry.pixels.origin()), toVec2(entry.pixels.size()))
                              .translated(grid.boundsOf(cell).origin() + m_site.layer.style.offset);
        constexpr double reachOfInts = 1 << 29;
        return own.touches(grid.boundsOf(m_site.cells).grown(-0.25)) &&
               own.touches(RectF{}.grown(reachOfInts));
    }

    PartPlanes stack(const Rect& area) const {
        std::vector<PiledTile> tiles = tilesIn(m_placed, area.grown(m_bands.reach()), false);
        std::ranges::stable_sort(tiles, {}, &PiledTile::order);
        const auto count = static_cast<std::size_t>(area.width) * area.height;
        PartPlanes planes;
        const TileBands::Band* band = nullptr;
        std::vector<std::vector<std::uint32_t>*> ofBand;
        std::vector<std::size_t> heights;
        for (const PiledTile& tile : tiles) {
            const TileBands::Entry& entry = m_bands.entryOf(tile.word);
            const Point cell = tile.cell + entry.step;
            if (!area.contains(cell) || !m_site.cells.contains(cell) ||
                ((entry.band->offset != Point{} || m_site.layer.style.offset != Vec2{}) &&
                 !isInSight(entry, tile.cell))) {
                continue;
            }
            if (std::exchange(band, entry.band) != entry.band) {
                heights.assign(count, 0);
                ofBand.clear();
            }
            const std::size_t depth = heights[indexIn(area, cell)]++;
            if (depth == ofBand.size()) {
                ofBand.push_back(
                    &planes.try_emplace({band->key, static_cast<int>(depth)}, count).first->second);
            }
            (*ofBand[depth])[indexIn(area, cell)] = m_words[tile.word - 1];
        }
        return planes;
    }

    IdSource idsFor(std::initializer_list<int> parts) const {
        std::uint64_t seed = m_site.layer.id.value;
        for (const int part : parts) {
            seed = mixHash(seed, static_cast<std::uint64_t>(part));
        }
        return IdSource(seed);
    }

    Layer makePlane(PlaneKey key, LayerContent content, Point offset, double opacity) const {
        Layer plane =
            makeLayer(idsFor({key.first, key.second}).next<LayerId>(), {}, std::move(content));
        plane.style = {.opacity = opacity, .offset = toVec2(offset)};
        plane.cellSize = m_site.layer.cellSize;
        return plane;
    }

    /// It stands on the middle of its cell's bottom edge.
    void addEntity(ObjectLayer& objects, const PlacedTile& tile, Point cell) const {
        const Prefab* prefab = m_site.project.prefabs.find(tile.prefab);
        IdSource ids = idsFor({tile.rule, cell.x, cell.y});
        Entity entity{.id = ids.next<EntityId>(), .prefab = tile.prefab};
        if (!prefab || objects.entities.contains(entity.id)) {
            return;
        }
        const RectF box = m_site.level.gridOf(m_site.layer).boundsOf(cell);
        const RectF own = EntityView(entity, prefab).placement().bounds();
        entity.className = prefab->className;
        entity.position = Vec2{box.center().x - own.center().x, box.bottom() - own.bottom()} +
                          toVec2(tile.offset);
        objects.entities.add(std::move(entity));
    }

    const RuleSite& m_site;
    const PlacedTiles& m_placed;
    TileBands m_bands;
    /// The planes that are stacked by cell share its palette, in which `m_words` are the tiles.
    TileGrid m_blank;
    std::vector<std::uint32_t> m_words;
    std::map<PlaneKey, Layer> m_planes;
};

} // namespace

RuleLayer withPlanes(const RuleSite& site, PlacedTiles placed,
                     const std::optional<Region>& changed) {
    const RuleLayer& old = site.content;
    RuleLayer content{old.seed, old.optionalGroups, old.trim, std::move(placed)};
    PlaneMaker maker(site, content.placed, changed.has_value());
    Region origins = changed.value_or(Region());
    for (std::size_t depth = 0; !changed && depth < content.placed.depths.size(); ++depth) {
        origins = origins.united(chunkCells(content.placed.depths[depth]));
    }
    maker.stackByCell(origins);
    if (!changed || maker.differsInLooseTiles(old.placed, *changed)) {
        maker.stackLooseTiles();
    }
    maker.moveInto(content);
    return content;
}

} // namespace tilestride
