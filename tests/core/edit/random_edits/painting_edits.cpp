#include "core/edit/clipboard/clipping.h"
#include "core/edit/ops/replace_ops.h"
#include "core/edit/ops/selection_ops.h"
#include "core/edit/ops/stamp_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

namespace {

Region anySelection(const RandomDraft& draft) {
    return Region(draft.dice.rectIn({-8, -8, 24, 20}));
}

Stamp anyTurnedStamp(const RandomDraft& draft) {
    const Stamp stamp = Stamp::ofTiles(smallSheet, Region(draft.dice.rectIn({0, 0, 4, 4})));
    return turnedStamp(stamp, static_cast<StampTurn>(draft.dice.between(0, 3)));
}

LevelPart anyLevelPart(const RandomDraft& draft, const Level& level) {
    const LayerId layer = draft.anyLayer<TileLayer>(level);
    return partOfLevel(draft.project, level, layer, anySelection(draft), true);
}

void scatterAnyStamp(const RandomDraft& draft) {
    const Stamp stamp = anyTurnedStamp(draft);
    const auto patches = scatterStamp(draft.project, stamp, anySelection(draft), 1);
    Level& level = draft.anyLevel();
    applyPatch(level, draft.anyLayer<TileLayer>(level), patches.front());
}

void moveAnyPart(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    const LevelPart part = anyLevelPart(draft, level);
    const Point by = moveWithinLevel(level, part, draft.dice.pointIn({-3, -3, 7, 7}));
    movePart(level, part, by, draft.dice.oneIn(2) ? Originals::Keep : Originals::Remove);
}

void eraseAnyPart(const RandomDraft& draft) {
    Level& level = draft.anyLevel();
    erasePart(level, anyLevelPart(draft, level));
}

void replaceAnyTile(const RandomDraft& draft) {
    const TileRef from{smallSheet, draft.dice.pointIn({0, 0, 4, 4})};
    replaceTileEverywhere(draft.project, from, smallTile(5, 5).tile);
}

void saveAnyStamp(const RandomDraft& draft) {
    const Stamp stamp = anyTurnedStamp(draft);
    saveStamp(draft.project, stamp, draft.dice.between(0, lastStampSlot));
}

void renameFirstStamp(const RandomDraft& draft) {
    renameStamp(draft.project, 0, "Rock " + std::to_string(draft.dice.between(1, 99)));
}

void removeAnyStamp(const RandomDraft& draft) {
    removeStamp(draft.project, draft.dice.between(0, 1));
}

void pasteAnyClipping(const RandomDraft& draft) {
    const Clipping clipping =
        adoptClipping(draft.project,
                      makeClipping(smallProject(), anyTurnedStamp(draft),
                                   {layerOf({Entity{.id = EntityId{0x5002}}})}),
                      draft.ids);
    pasteEntities(draft.project, draft.anyLevel().id, {}, clipping, {40, 40}, draft.ids);
}

const bool paintingEdits = registerRandomEdits({{"scatter a stamp", scatterAnyStamp},
                                                {"move selected cells", moveAnyPart},
                                                {"erase selected cells", eraseAnyPart},
                                                {"replace a tile", replaceAnyTile},
                                                {"save a stamp", saveAnyStamp},
                                                {"rename a stamp", renameFirstStamp},
                                                {"remove a stamp", removeAnyStamp},
                                                {"paste", pasteAnyClipping}});

} // namespace

} // namespace tilestride::test
