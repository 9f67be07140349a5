#pragma once

#include "core/edit/ops/stamp_ops.h"
#include "core/edit/workspace.h"

namespace tilestride {

/// Makes it the stamp, and tells listeners even if it was already: choosing it again means that
/// the user wants to paint with it.
void chooseStamp(Workspace& workspace, Stamp stamp);

void turnCurrentStamp(Workspace& workspace, StampTurn turn);
/// `slot` is as for `saveStamp`.
void storeCurrentStamp(Workspace& workspace, int slot);
void recallStamp(Workspace& workspace, int slot);

/// The top tile of the stamp's first cell that has one.
TileRef firstTileOf(const Stamp& stamp);

} // namespace tilestride
