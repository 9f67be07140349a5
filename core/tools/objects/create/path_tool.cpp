#include "core/tools/objects/create/path_tool.h"

#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/create/placing.h"
#include "core/tools/vertex_keys.h"

namespace tilestride {

const char* PathTool::hint() const {
    return m_points.empty() ? translatable("Click the first vertex.")
                            : translatable("Click the next vertex. Enter or a double click ends, "
                                           "Backspace takes one back, Esc cancels.");
}

bool PathTool::key(ToolKey key, Modifiers modifiers) {
    if (m_points.empty()) {
        return ObjectTool::key(key, modifiers);
    }
    applyVertexKey(key, m_points, [this] { finish(); });
    return true;
}

std::unique_ptr<Drag> PathTool::begin(const PointerEvent& event) {
    const Vec2 point = setup().snapping(event.modifiers).nearest(event.position);
    if (event.doubleClick || wouldClose(event)) {
        finish();
    } else if (m_points.empty() || point != m_points.back()) {
        m_points.push_back(point);
        setup().workspace.selectedEntities.set({});
    }
    return nullptr;
}

void PathTool::decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const {
    overlay.cursor = CursorShape::Cross;
    Points points = m_points;
    const bool closes = pointer && wouldClose(*pointer);
    if (pointer && !closes) {
        points.push_back(setup().snapping(pointer->modifiers).nearest(pointer->position));
    }
    overlay.items.emplace_back(PathOverlay{points, m_kind == ShapeKind::Polygon, true});
    for (const Vec2 point : points) {
        overlay.items.emplace_back(
            HandleOverlay{point, HandleShape::Diamond, closes && point == points.front()});
    }
}

bool PathTool::wouldClose(const PointerEvent& pointer) const {
    constexpr double reach = 6;
    return m_kind == ShapeKind::Polygon && m_points.size() >= fewestVertices(m_kind) &&
           (pointer.position - m_points.front()).length() < reach * pointer.screenPixel;
}

void PathTool::finish() {
    if (m_points.size() < fewestVertices(m_kind)) {
        return;
    }
    Points points = std::exchange(m_points, {});
    const Vec2 first = points.front();
    for (Vec2& point : points) {
        point = point - first;
    }
    Placing placing = Placing::ofShape(setup().workspace, m_kind);
    placing.entity.position = first - placing.offset;
    setField(placing.entity.components, field::points, std::move(points));
    placing.commit(setup().workspace, m_kind == ShapeKind::Polygon ? translatable("Add Polygon")
                                                                   : translatable("Add Polyline"));
}

} // namespace tilestride
