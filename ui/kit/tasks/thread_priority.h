#pragma once

namespace tilestride::ui {

/// Lowers the priority of the calling thread, and of those it starts, so that background work does
/// not delay the brush.
void giveWayToTheWindow();

} // namespace tilestride::ui
