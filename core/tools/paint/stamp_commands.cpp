#include "core/tools/paint/stamp_commands.h"

#include "core/base/text.h"
#include "core/edit/ops/lattice_turns.h"

namespace tilestride {

void chooseStamp(Workspace& workspace, Stamp stamp) {
    if (stamp == *workspace.stamp) {
        workspace.stamp.changed.notify();
    } else {
        workspace.stamp.set(std::move(stamp));
    }
}

void turnCurrentStamp(Workspace& workspace, StampTurn turn) {
    const Level* level = workspace.currentLevel();
    workspace.stamp.set(turnedStamp(*workspace.stamp, turn, level ? level->lattice : Lattice{}));
}

void storeCurrentStamp(Workspace& workspace, int slot) {
    workspace.document.edit(translatable("Save Stamp"),
                            [&](Project& draft) { saveStamp(draft, *workspace.stamp, slot); });
}

void recallStamp(Workspace& workspace, int slot) {
    if (const SavedStamp* saved = stampInSlot(workspace.project(), slot)) {
        chooseStamp(workspace, saved->stamp);
    }
}

TileRef firstTileOf(const Stamp& stamp) {
    TileRef tile;
    Point first;
    for (const StampLayer& layer : stamp.layers) {
        layer.tiles.forEach([&](Point at, const Cell& cell) {
            if (!tile || at <= first) {
                first = at;
                tile = cell.tile;
            }
        });
    }
    return tile;
}

} // namespace tilestride
