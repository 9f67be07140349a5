#include "core/base/text.h"
#include "core/solve/problems/validators.h"

#include <algorithm>

namespace tilestride {
namespace {

/// Calls `visit(cell, tile)`. It reads no cell of a grid whose table of tiles is sound.
template <class Visitor>
void forEachLostCell(const Project& project, const TileGrid& grid, const Visitor& visit) {
    std::vector<bool> isLost;
    for (const TileRef& tile : grid.palette()) {
        isLost.push_back(isMissingTile(project, tile));
    }
    if (std::ranges::none_of(isLost, std::identity())) {
        return;
    }
    grid.words().forEach([&](Point cell, std::uint32_t word) {
        if (const std::size_t slot = TileGrid::slotOf(word); isLost[slot]) {
            visit(cell, grid.palette()[slot]);
        }
    });
}

void eraseLostCells(const Project& project, TileGrid& grid) {
    const TileGrid before = grid;
    forEachLostCell(project, before, [&](Point cell, const TileRef&) { grid.set(cell, {}); });
}

struct LostCells {
    std::int64_t count = 0;
    /// Enough to select.
    std::vector<Point> first;
    std::string_view code = "dangling-tile";
};

LostCells lostCellsOf(const Project& project, const TileGrid& grid) {
    constexpr std::size_t mostListed = 1024;
    LostCells lost;
    forEachLostCell(project, grid, [&](Point cell, const TileRef& tile) {
        if (++lost.count == 1 && !project.sheets.contains(tile.sheet)) {
            lost.code = "dangling-sheet";
        }
        if (lost.first.size() < mostListed) {
            lost.first.push_back(cell);
        }
    });
    return lost;
}

void checkLayerTiles(const Project& project, LevelId level, const Layer& layer,
                     Findings& findings) {
    const auto* content = layer.as<TileLayer>();
    LostCells lost = content ? lostCellsOf(project, content->tiles) : LostCells{};
    if (lost.count == 0) {
        return;
    }
    const auto erase = [level, id = layer.id](Project& draft) {
        Level* owner = draft.levels.edit(level);
        Layer* found = owner ? editLayer(*owner, id) : nullptr;
        if (auto* painted = found ? found->as<TileLayer>() : nullptr) {
            eraseLostCells(draft, painted->tiles);
        }
    };
    findings.add({Severity::Error,
                  lost.code,
                  {translatable("A cell shows a tile that is gone (%1 in all)"),
                   {std::to_string(lost.count)}},
                  {.level = level, .layer = layer.id, .cells = std::move(lost.first)},
                  Fix{translatable("Erase Cells"), erase}});
}

void checkStampTiles(const Project& project, const SavedStamp& saved, Findings& findings) {
    const auto isDamaged = [&](const StampLayer& layer) {
        return lostCellsOf(project, layer.tiles).count > 0;
    };
    const auto remove = [saved](Project& draft) { std::erase(draft.stamps, saved); };
    if (std::ranges::any_of(saved.stamp.layers, isDamaged)) {
        findings.add({Severity::Warning,
                      "damaged-stamp",
                      {translatable("The stamp \"%1\" has a tile that is gone"), {saved.name}},
                      {},
                      Fix{translatable("Delete Stamp"), remove}});
    }
}

} // namespace

bool isMissingTile(const Project& project, const TileRef& tile) {
    const Tilesheet* sheet = project.sheets.find(tile.sheet);
    if (!sheet) {
        return static_cast<bool>(tile);
    }
    const bool isUnmeasured = sheet->kind == SheetKind::Atlas && sheet->image.size.empty();
    return !isUnmeasured && !sheet->hasTile(tile.key);
}

void checkPaintedTiles(const Project& project, const Level* level, Findings& findings) {
    if (level) {
        for (const PlacedLayer& placed : placedLayers(*level)) {
            checkLayerTiles(project, level->id, *placed.layer, findings);
        }
    } else {
        for (const SavedStamp& saved : project.stamps) {
            checkStampTiles(project, saved, findings);
        }
    }
}

} // namespace tilestride
