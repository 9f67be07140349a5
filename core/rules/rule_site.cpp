#include "core/rules/rule_site.h"

#include "core/base/text.h"
#include "core/model/cell_blocks.h"
#include "core/rules/region_parts.h"

#include <cmath>

namespace tilestride {
namespace {

const TileRules& rulesOfLayer(const Project& project, const Layer& layer) {
    static const TileRules none;
    const LayerDefinition* definition = project.layerDefinitions.find(layer.definition);
    return definition ? definition->rules : none;
}

const ValueLayer& valuesOrNone(const Layer* layer) {
    static const ValueLayer none;
    return layer && layer->as<ValueLayer>() ? *layer->as<ValueLayer>() : none;
}

bool holdsBiome(const Value& field, const std::string& biome) {
    if (const auto* list = field.as<ListValue>()) {
        return std::ranges::any_of(*list,
                                   [&](const Value& item) { return holdsBiome(item, biome); });
    }
    if (const auto* chosen = field.as<EnumValue>()) {
        return std::ranges::count(split(chosen->choice, ','), biome) > 0;
    }
    return field == Value{biome};
}

void addTileWords(const Layer& layer, std::vector<CellGrid>& grids) {
    if (const auto* tiles = layer.as<TileLayer>()) {
        grids.push_back(tiles->tiles.words());
    } else if (const auto* group = layer.as<GroupLayer>()) {
        for (const Layer& part : group->layers) {
            addTileWords(part, grids);
        }
    }
}

} // namespace

RuleSite::RuleSite(const Project& project, const Level& level, const Layer& layer)
    : project(project),
      level(level),
      layer(layer),
      content(*layer.as<RuleLayer>()),
      rules(rulesOfLayer(project, layer)),
      source(valuesOrNone(layerDefinedBy(level, rules.source))),
      cellSize(level.gridOf(layer).cellSize) {
    const Rect bounds = cellBounds(level);
    cells = regridded(bounds, level.grid(), level.gridOf(layer));
    cells.width = std::max(0, cells.width - content.trim.width);
    cells.height = std::max(0, cells.height - content.trim.height);
    const Layer* values = layerDefinedBy(level, rules.source);
    const bool isAlike = !values || level.gridOf(*values).cellSize == cellSize;
    sourceCells = isAlike ? cells : regridded(bounds, level.grid(), level.gridOf(*values));
}

std::vector<const TileRule*> RuleSite::runningRules() const {
    const Value* field = level.properties.find(rules.biomeField);
    const auto isHere = [&](const std::string& biome) { return holdsBiome(*field, biome); };
    std::vector<const TileRule*> running;
    if (!layerDefinedBy(level, rules.source)) {
        return running;
    }
    for (const RuleGroup& group : rules.groups) {
        bool runs = group.optional ? content.optionalGroups.contains(group.id) : group.active;
        if (field && !group.biomes.empty()) {
            runs =
                group.active && (group.needsAllBiomes ? std::ranges::all_of(group.biomes, isHere)
                                                      : std::ranges::any_of(group.biomes, isHere));
        }
        for (const TileRule& rule : group.rules) {
            if (runs && rule.active && !rule.variants.empty()) {
                running.push_back(&rule);
            }
        }
    }
    return running;
}

Region RuleSite::area() const {
    // A rule for empty cells would fill more than memory holds, so vast levels are tiled only
    // around their values.
    constexpr std::int64_t mostCells = std::int64_t{4096} * 4096;
    if (std::int64_t{cells.width} * cells.height <= mostCells) {
        return Region(cells);
    }
    const Region near = chunkCells(source.values).grown(RulePattern::mostRadius);
    return near.intersected(Region(cells.intersected(near.bounds())));
}

std::vector<CellGrid> RuleSite::hiders() const {
    std::vector<CellGrid> grids;
    if (const Layer* hider = layerDefinedBy(level, rules.hiddenBy)) {
        addTileWords(*hider, grids);
    }
    return grids;
}

std::vector<PlacedTile> RuleSite::tilesOf(const TileRule& rule, const RuleVariant& variant,
                                          int flip, Point jitter) const {
    Point last;
    for (const RuleTile& tile : variant.tiles) {
        last = {std::max(last.x, tile.step.x), std::max(last.y, tile.step.y)};
    }
    const auto offsetOf = [&](Point step) {
        const Vec2 stamp =
            (toVec2(step) - rule.pivot * toVec2(last) + rule.shift) * toVec2(cellSize);
        const auto along = [](double inStamp, int more, bool isMirrored) {
            constexpr double most = PlacedTile::mostOffset;
            return static_cast<int>(std::clamp(std::trunc(inStamp) + more, -most, most)) *
                   (isMirrored ? -1 : 1);
        };
        const Point more = rule.offset + jitter;
        return Point{along(stamp.x, more.x, (flip & 1) != 0),
                     along(stamp.y, more.y, (flip & 2) != 0)};
    };
    const auto opacity = static_cast<int>(std::lround(rule.opacity * PlacedTile::opaque));
    std::vector<PlacedTile> tiles;
    for (auto [cell, step] : variant.tiles) {
        cell.flips = (flip & 1) != 0 ? cell.flips.mirroredX() : cell.flips;
        cell.flips = (flip & 2) != 0 ? cell.flips.mirroredY() : cell.flips;
        if (!cell.empty()) {
            tiles.push_back({rule.id, cell, {}, offsetOf(step), opacity});
        }
    }
    if (variant.prefab) {
        tiles.push_back({rule.id, {}, variant.prefab, offsetOf({})});
    }
    return tiles;
}

std::vector<int> flipsOf(const TileRule& rule) {
    std::vector<int> flips;
    for (const int flip : {0, 1, 2, 3}) {
        if (((flip & 1) == 0 || rule.flipX) && ((flip & 2) == 0 || rule.flipY)) {
            flips.push_back(flip);
        }
    }
    return flips;
}

} // namespace tilestride
