#include "core/edit/ops/tile_ops.h"
#include "tests/core/edit/random_edits/random_edit.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

namespace {

/// Around the origin, where four chunks meet.
constexpr Rect paintedArea{-8, -8, 24, 20};

void patchAnyLayer(const RandomDraft& draft, const TilePatch& patch) {
    Level& level = draft.anyLevel();
    applyPatch(level, draft.anyLayer<TileLayer>(level), patch);
}

void paintAnyStamp(const RandomDraft& draft) {
    const Stamp stamp = Stamp::ofTiles(smallSheet, Region(draft.dice.rectIn({0, 0, 8, 8})));
    patchAnyLayer(draft, repeatStamp(stamp, Region(draft.dice.rectIn(paintedArea)), {}));
}

void eraseAnyCells(const RandomDraft& draft) {
    patchAnyLayer(draft, {Region(draft.dice.rectIn(paintedArea)), {}});
}

const bool tileEdits =
    registerRandomEdits({{"paint a stamp", paintAnyStamp}, {"erase cells", eraseAnyCells}});

} // namespace

} // namespace tilestride::test
