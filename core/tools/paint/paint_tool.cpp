#include "core/tools/paint/paint_tool.h"

#include "core/tools/paint/pick_drag.h"

namespace tilestride {

Overlay PaintPreview::overlay() const {
    // More would be drawn anew at every move of the pointer, too small to make out.
    constexpr std::int64_t mostTilesShown = 16'384;
    Overlay shown;
    if (patch.cells.area() <= mostTilesShown) {
        shown.items.emplace_back(TilesOverlay{grid, patch.tiles});
    }
    const OverlayRole role = patch.tiles.empty() ? OverlayRole::Erase : OverlayRole::Hover;
    shown.items.emplace_back(RegionOverlay{grid, patch.cells, role});
    return shown;
}

std::unique_ptr<Drag> PaintTool::press(const PointerEvent& event) {
    if (event.button == PointerButton::Right || event.modifiers.alt) {
        return beginPick(m_setup.workspace, event);
    }
    const auto target = currentTarget();
    return target ? begin(*target, target->grid.cellAt(event.position), event.modifiers) : nullptr;
}

Overlay PaintTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return {};
    }
    if (pointer->modifiers.alt) {
        const auto pick = beginPick(m_setup.workspace, *pointer);
        return pick ? pick->overlay() : Overlay{};
    }
    const auto target = currentTarget();
    if (!target) {
        return {.cursor = CursorShape::Forbidden};
    }
    return hover(*target, target->grid.cellAt(pointer->position), pointer->modifiers).overlay();
}

const char* PaintTool::hint() const {
    const auto target = currentTarget();
    return target ? m_setup.hint : target.error();
}

PaintPreview PaintTool::preview(const PaintTarget& target, const Region& shape,
                                Point anchor) const {
    return {target.layer, target.grid, m_setup.ink->cover(target, target.clip(shape), anchor)};
}

void PaintTool::commit(const PaintPreview& preview) const {
    m_setup.workspace.editLevel(
        m_setup.label, [&](Level& level) { applyPatch(level, preview.layer, preview.patch); });
}

tl::expected<PaintTarget, const char*> PaintTool::currentTarget() const {
    auto target = paintTarget(m_setup.workspace, *m_setup.workspace.layer);
    if (const char* obstacle = m_setup.ink->obstacle(); target && obstacle) {
        return tl::make_unexpected(obstacle);
    }
    return target;
}

} // namespace tilestride
