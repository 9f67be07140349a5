#include "core/tools/paint/ink.h"

#include "core/base/text.h"

namespace tilestride {

const char* StampInk::obstacle() const {
    if (!m_workspace.stamp->empty()) {
        return nullptr;
    }
    return m_workspace.project().sheets.empty()
               ? translatable("Add an atlas to have tiles to paint with.")
               : translatable("Choose tiles in the atlas to paint with.");
}

Size StampInk::footprint() const {
    return m_workspace.stamp->size.empty() ? Size{1, 1} : m_workspace.stamp->size;
}

TilePatch StampInk::cover(const PaintTarget& /*target*/, const Region& cells, Point anchor) const {
    return repeatStamp(*m_workspace.stamp, cells, anchor);
}

TilePatch EraseInk::cover(const PaintTarget& /*target*/, const Region& cells,
                          Point /*anchor*/) const {
    return {cells, {}};
}

} // namespace tilestride
