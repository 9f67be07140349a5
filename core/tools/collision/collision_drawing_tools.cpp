#include "core/base/text.h"
#include "core/tools/collision/collision_tools.h"
#include "core/tools/collision/shape_grips.h"
#include "core/tools/vertex_keys.h"

#include <fmt/core.h>

namespace tilestride {
namespace {

class CollisionRectangleDrag : public Drag {
public:
    CollisionRectangleDrag(CollisionEditor& editor, Vec2 start)
        : m_editor(editor), m_start(editor.placed(start)), m_end(m_start) {}

    void update(const PointerEvent& event) override { m_end = m_editor.placed(event.position); }

    void end() override {
        if (!shape().bounds.empty()) {
            m_editor.add(shape());
        }
    }

    Overlay overlay() const override {
        const RectF box = shape().bounds;
        return {{PathOverlay{cornersOfShape(shape()), true, true},
                 LabelOverlay{m_end, fmt::format("{:.4g} x {:.4g}", box.width, box.height)}},
                CursorShape::Cross};
    }

private:
    CollisionShape shape() const {
        return CollisionShape::rectangle(m_editor.kind(), RectF::spanning(m_start, m_end));
    }

    CollisionEditor& m_editor;
    Vec2 m_start;
    Vec2 m_end;
};

class CollisionRectangleTool : public Tool {
public:
    explicit CollisionRectangleTool(CollisionEditor& editor) : m_editor(editor) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        return event.button == PointerButton::Left
                   ? startCollisionRectangle(m_editor, event.position)
                   : nullptr;
    }
    Overlay overlay(const std::optional<PointerEvent>& /*pointer*/) const override {
        return {{}, CursorShape::Cross};
    }
    const char* hint() const override { return translatable("Drag to draw a rectangle."); }

private:
    CollisionEditor& m_editor;
};

class CollisionPolygonTool : public Tool {
public:
    explicit CollisionPolygonTool(CollisionEditor& editor)
        : m_editor(editor),
          m_followsTiles(editor.tilesChanged.connect([this] { m_points.clear(); })) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        const Vec2 point = m_editor.placed(event.position);
        const bool closes = m_points.size() >= 3 &&
                            (point == m_points[0] || (event.position - m_points[0]).length() <=
                                                         collisionGripReach * event.screenPixel);
        if (closes || event.doubleClick || event.button == PointerButton::Right) {
            finish();
        } else if (m_points.empty() || point != m_points.back()) {
            m_points.push_back(point);
        }
        return nullptr;
    }

    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        Points path = m_points;
        if (pointer) {
            path.push_back(m_editor.placed(pointer->position));
        }
        Overlay overlay{{PathOverlay{path, false}}, CursorShape::Cross};
        for (const Vec2 point : path) {
            overlay.items.emplace_back(HandleOverlay{point});
        }
        return overlay;
    }

    const char* hint() const override {
        return translatable("Click each corner. Enter closes the polygon.");
    }

    bool key(ToolKey key, Modifiers /*modifiers*/) override {
        if (m_points.empty()) {
            return false;
        }
        applyVertexKey(key, m_points, [this] { finish(); });
        return true;
    }

    void reset() override { m_points.clear(); }

private:
    void finish() {
        const Points points = std::exchange(m_points, {});
        if (points.size() >= 3 && !boundsOf(points).empty()) {
            m_editor.add(CollisionShape::polygon(m_editor.kind(), points));
        }
    }

    CollisionEditor& m_editor;
    Points m_points;
    Connection m_followsTiles;
};

} // namespace

std::unique_ptr<Drag> startCollisionRectangle(CollisionEditor& editor, Vec2 start) {
    return std::make_unique<CollisionRectangleDrag>(editor, start);
}

std::unique_ptr<Tool> makeCollisionRectangleTool(CollisionEditor& editor) {
    return std::make_unique<CollisionRectangleTool>(editor);
}

std::unique_ptr<Tool> makeCollisionPolygonTool(CollisionEditor& editor) {
    return std::make_unique<CollisionPolygonTool>(editor);
}

} // namespace tilestride
