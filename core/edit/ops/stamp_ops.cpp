#include "core/edit/ops/stamp_ops.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/edit/ops/lattice_shapes.h"
#include "core/edit/ops/retile.h"
#include "core/model/stagger.h"

namespace tilestride {

namespace {

/// A chunk at a time, since a stamp may be a whole level.
CellGrid turnedStampWords(const CellGrid& words, Size size, StampTurn turn) {
    constexpr int side = CellGrid::chunkSide;
    CellGrid turned;
    for (const CellGrid::Chunk& chunk : words.chunks()) {
        CellGrid::Words block{};
        int index = 0;
        for (const std::uint32_t word : *chunk.words) {
            const Point to = turnedCell({index % side, index / side}, {side, side}, turn);
            const Flips flips = turnedFlips(Flips::fromBits(word), turn);
            block[to.y * side + to.x] = word == 0 ? 0 : (word & ~Flips::mask) | flips.bits();
            ++index;
        }
        const Point corner =
            turnedCell(chunk.cells().origin(), size, turn) - turnedCell({}, {side, side}, turn);
        for (int y = 0; y < side; ++y) {
            turned.writeRow(corner + Point{0, y},
                            std::span(block).subspan(std::size_t{side} * y, side));
        }
    }
    return turned;
}

struct StampChance {
    Point place;
    /// Its own weight and that of all before it.
    double upTo = 0;
};

std::vector<StampChance> stampChances(const Project& project, const Stamp& stamp) {
    std::map<Point, double> weights;
    for (const StampLayer& layer : stamp.layers) {
        layer.tiles.forEach([&](Point at, const Cell& cell) {
            const Tilesheet* sheet = project.sheets.find(cell.tile.sheet);
            weights[at] = sheet ? sheet->tile(cell.tile.key).weight : 1;
        });
    }
    const bool weighted = std::ranges::any_of(weights, [](auto entry) { return entry.second > 0; });
    std::vector<StampChance> chances;
    double total = 0;
    for (const auto& [place, weight] : weights) {
        if (weight > 0 || !weighted) {
            total += weighted ? weight : 1;
            chances.push_back({place, total});
        }
    }
    return chances;
}

Point drawStampChance(const std::vector<StampChance>& chances, std::uint64_t seed, Point cell) {
    const std::uint64_t bits = mixHash(mixHash(seed, static_cast<std::uint32_t>(cell.x)),
                                       static_cast<std::uint32_t>(cell.y));
    const double roll = static_cast<double>(bits >> 11) * 0x1p-53 * chances.back().upTo;
    return std::ranges::upper_bound(chances.begin(), chances.end() - 1, roll, {},
                                    &StampChance::upTo)
        ->place;
}

int firstFreeStampSlot(const Project& project) {
    for (int slot = 1; slot <= lastStampSlot; ++slot) {
        if (!stampInSlot(project, slot)) {
            return slot;
        }
    }
    return 0;
}

} // namespace

Point turnedCell(Point cell, Size size, StampTurn turn) {
    const Point mirrored{size.width - 1 - cell.x, size.height - 1 - cell.y};
    switch (turn) {
    case StampTurn::FlipHorizontally:
        return {mirrored.x, cell.y};
    case StampTurn::FlipVertically:
        return {cell.x, mirrored.y};
    case StampTurn::Clockwise:
        return {mirrored.y, cell.x};
    case StampTurn::Anticlockwise:
        break;
    }
    return {cell.y, mirrored.x};
}

Flips turnedFlips(Flips flips, StampTurn turn) {
    switch (turn) {
    case StampTurn::FlipHorizontally:
        return flips.mirroredX();
    case StampTurn::FlipVertically:
        return flips.mirroredY();
    case StampTurn::Clockwise:
        return flips.turnedClockwise();
    case StampTurn::Anticlockwise:
        break;
    }
    return flips.turnedClockwise().mirroredX().mirroredY();
}

Stamp turnedStamp(const Stamp& stamp, StampTurn turn) {
    Stamp turned{stamp.size};
    if (turn == StampTurn::Clockwise || turn == StampTurn::Anticlockwise) {
        std::swap(turned.size.width, turned.size.height);
    }
    for (const StampLayer& layer : stamp.layers) {
        TileGrid tiles = layer.tiles;
        tiles.words() = turnedStampWords(tiles.words(), stamp.size, turn);
        turned.layers.push_back({layer.name, std::move(tiles)});
    }
    return turned;
}

CellGrid capturedWords(const CellGrid& words, const Region& cells, const Lattice& lattice,
                       const Rect& frame) {
    CellGrid captured;
    if (isStaggered(lattice)) {
        cells.forEachCell(
            [&](Point cell) { captured.set(placeInStamp(lattice, frame, cell), words.at(cell)); });
        return captured;
    }
    std::vector<std::uint32_t> row;
    for (const Span& span : cells.spans()) {
        row.resize(span.right - span.left);
        words.readRow({span.left, span.y}, row);
        captured.writeRow(Point{span.left, span.y} - frame.origin(), row);
    }
    return captured;
}

Stamp captureLayers(const Level& level, const std::vector<LayerId>& layers, const Region& cells,
                    LayerId kept) {
    const Rect frame = stampFrame(level.lattice, cells);
    Stamp stamp{frame.size()};
    bool anyTile = false;
    for (const LayerId id : layers) {
        const Layer* layer = findLayer(level, id);
        const auto* source = layer ? layer->as<TileLayer>() : nullptr;
        if (!source) {
            continue;
        }
        TileGrid tiles = source->tiles;
        tiles.words() =
            capturedWords(tiles.words(), occupiedCells(tiles.words(), cells), level.lattice, frame);
        tiles = retiled(std::move(tiles), std::identity());
        anyTile = anyTile || !tiles.empty();
        if (!tiles.empty() || id == kept) {
            stamp.layers.push_back({layer->name, std::move(tiles)});
        }
    }
    return anyTile ? stamp : Stamp{};
}

std::vector<std::optional<PlacedLayer>> layersOfStamp(const Level& level, const Stamp& stamp) {
    std::vector<PlacedLayer> free = placedLayers(level);
    std::vector<std::optional<PlacedLayer>> paired;
    for (const StampLayer& layer : stamp.layers) {
        const auto found = std::ranges::find_if(free, [&](const PlacedLayer& placed) {
            return placed.layer->as<TileLayer>() && placed.layer->name == layer.name;
        });
        paired.emplace_back();
        if (found != free.end()) {
            paired.back() = *found;
            free.erase(found);
        }
    }
    return paired;
}

std::vector<TilePatch> scatterStamp(const Project& project, const Stamp& stamp, const Region& cells,
                                    std::uint64_t seed) {
    const std::vector<StampChance> chances = stampChances(project, stamp);
    std::vector<TilePatch> patches(stamp.layers.size());
    if (chances.empty()) {
        return patches;
    }
    std::vector<std::uint32_t> row;
    for (std::size_t index = 0; index < patches.size(); ++index) {
        const TileGrid& source = stamp.layers[index].tiles;
        TilePatch& patch = patches[index];
        // With the stamp's table of tiles, its words can be copied as they are.
        patch.tiles = source;
        patch.tiles.words() = {};
        for (const Span& span : cells.spans()) {
            row.clear();
            for (int x = span.left; x < span.right; ++x) {
                row.push_back(source.words().at(drawStampChance(chances, seed, {x, span.y})));
            }
            patch.tiles.words().writeRow({span.left, span.y}, row);
        }
        patch.cells = occupiedCells(patch.tiles.words(), cells);
    }
    return patches;
}

const SavedStamp* stampInSlot(const Project& project, int slot) {
    const auto found = std::ranges::find(project.stamps, slot, &SavedStamp::slot);
    return slot != 0 && found != project.stamps.end() ? &*found : nullptr;
}

void saveStamp(Project& project, const Stamp& stamp, int slot) {
    if (stamp.empty()) {
        return;
    }
    if (stampInSlot(project, slot)) {
        std::ranges::find(project.stamps, slot, &SavedStamp::slot)->stamp = stamp;
        return;
    }
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::find(project.stamps, name, &SavedStamp::name) != project.stamps.end();
    };
    project.stamps.push_back(
        {uniqueName("Stamp", isTaken), slot != 0 ? slot : firstFreeStampSlot(project), stamp});
}

void renameStamp(Project& project, std::size_t index, const std::string& name) {
    if (index < project.stamps.size()) {
        project.stamps[index].name = name;
    }
}

void removeStamp(Project& project, std::size_t index) {
    if (index < project.stamps.size()) {
        project.stamps.erase(project.stamps.begin() + static_cast<std::ptrdiff_t>(index));
    }
}

} // namespace tilestride
