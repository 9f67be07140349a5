#include "core/tools/paint/ink.h"

#include "core/tools/paint/pick_drag.h"

namespace tilestride {

PaintPreview Ink::cover(const PaintTarget& target, const Region& cells, Point /*anchor*/) const {
    return {.layer = target.layer, .grid = target.grid, .patch = {cells, {}}, .erases = true};
}

std::unique_ptr<Drag> Ink::pick(const PointerEvent& event) const {
    return beginPick(m_workspace, event, m_options && m_options->allLayers);
}

} // namespace tilestride
