#include "core/tools/objects/select_objects_tool.h"

#include "core/base/text.h"
#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/resize_drag.h"
#include "core/tools/objects/select_drags.h"

namespace tilestride {

const char* SelectObjectsTool::hint() const {
    return setup().workspace.selectedEntities->empty()
               ? translatable("Click an object, or drag a box around several.")
               : translatable("Drag to move or resize; Ctrl switches snapping. Arrows nudge a "
                              "pixel, with Shift a tile.");
}

std::unique_ptr<Drag> SelectObjectsTool::begin(const PointerEvent& event) {
    const auto selected = resizable();
    if (const auto handle = selected ? resizeHandleAt(*selected, event) : std::nullopt) {
        return beginResize(setup(), *selected, *handle, event);
    }
    const auto entity = entityUnder(event);
    return entity ? beginMove(setup(), *entity, event) : beginBoxSelect(setup().workspace, event);
}

void SelectObjectsTool::decorate(Overlay& overlay,
                                 const std::optional<PointerEvent>& pointer) const {
    const auto selected = resizable();
    const auto grip = selected && pointer ? resizeHandleAt(*selected, *pointer) : std::nullopt;
    if (grip) {
        overlay.cursor = grip->cursor;
    } else if (const auto entity = pointer ? entityUnder(*pointer) : std::nullopt) {
        PathOverlay outline = entity->outline(pointer->screenPixel);
        outline.role = OverlayRole::Hover;
        overlay.items.emplace(overlay.items.begin(), std::move(outline));
        overlay.cursor = CursorShape::Move;
    }
    if (selected) {
        for (const ResizeHandle& handle : resizeHandles(*selected)) {
            overlay.items.emplace_back(HandleOverlay{.position = handle.position,
                                                     .active = grip && grip->side == handle.side});
        }
    }
}

std::optional<PlacedEntity> SelectObjectsTool::resizable() const {
    const auto selection = editableSelection(setup().workspace);
    return selection.size() == 1 ? std::optional(selection.front()) : std::nullopt;
}

std::optional<PlacedEntity> SelectObjectsTool::entityUnder(const PointerEvent& pointer) const {
    const Workspace& workspace = setup().workspace;
    return entityAt(workspace.project(), *workspace.currentLevel(), pointer.position,
                    pointer.screenPixel);
}

} // namespace tilestride
