#include "core/edit/ops/terrain_ops.h"
#include "core/edit/terrain/autotile.h"
#include "core/edit/terrain/terrain_layouts.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"

namespace tilestride::test {
namespace {

TerrainRef anyTerrain(const RandomDraft& draft) {
    const std::vector<TerrainRef> all = allTerrains(draft.project);
    return all.empty() ? TerrainRef{} : draft.dice.pick(all);
}

void dropAnyLayout(const RandomDraft& draft) {
    const TerrainLayout& layout = draft.dice.pick(terrainLayouts());
    const TerrainRef added =
        addTerrainSet(draft.project, smallSheet, draft.ids.next<TerrainSetId>(), layout.kind);
    markTiles(draft.project, added, layout.marksAt({}, added.mark));
}

void markAnyPart(const RandomDraft& draft) {
    const TilePart part{draft.dice.pointIn({0, 0, 8, 8}),
                        static_cast<std::size_t>(draft.dice.between(0, 7))};
    const auto change = draft.dice.oneIn(2) ? markTilePart : clearTilePart;
    change(draft.project, anyTerrain(draft), part);
}

void removeAnyTerrain(const RandomDraft& draft) {
    const auto remove = draft.dice.oneIn(4) ? removeTerrainSet : removeTerrain;
    remove(draft.project, anyTerrain(draft));
}

void paintAnyTerrain(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    if (const Layer* layer = findLayer(level, draft.anyLayer<TileLayer>(level))) {
        const Region cells(draft.dice.rectIn({0, 0, 12, 12}));
        applyPatch(level, layer->id,
                   terrainPatch(draft.project, layer->as<TileLayer>()->tiles,
                                paintableCells(level, *layer), cells, anyTerrain(draft)));
    }
}

const bool terrainEdits = registerRandomEdits(
    {{"drop a terrain layout", dropAnyLayout},
     {"add a terrain",
      [](const RandomDraft& draft) { addTerrain(draft.project, anyTerrain(draft)); }},
     {"rename a terrain",
      [](const RandomDraft& draft) { renameTerrain(draft.project, anyTerrain(draft), "Mud"); }},
     {"mark part of a tile", markAnyPart},
     {"remove a terrain", removeAnyTerrain},
     {"paint terrain", paintAnyTerrain}});

} // namespace
} // namespace tilestride::test
