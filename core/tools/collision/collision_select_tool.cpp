#include "core/base/text.h"
#include "core/tools/arrow_keys.h"
#include "core/tools/collision/collision_tools.h"
#include "core/tools/collision/shape_grips.h"

namespace tilestride {
namespace {

Overlay gripsOverlay(const CollisionEditor& editor) {
    Overlay overlay;
    if (const auto shape = editor.selectedShape()) {
        overlay.items.emplace_back(PathOverlay{cornersOfShape(*shape)});
        const Points grips = gripsOfShape(*shape);
        for (std::size_t index = 0; index < grips.size(); ++index) {
            const bool isCorner = index < grips.size() / 2;
            overlay.items.emplace_back(
                HandleOverlay{grips[index], isCorner ? HandleShape::Square : HandleShape::Diamond});
        }
    }
    return overlay;
}

/// It leaves the tile no further than it already has.
CollisionShape movedOnTile(const CollisionShape& shape, Vec2 by, const RectF& tile) {
    const RectF& box = shape.bounds;
    const auto limited = [](double step, double least, double most) {
        return std::clamp(step, std::min(least, 0.0), std::max(most, 0.0));
    };
    return transformedShape(
        shape, Transform::translation({limited(by.x, -box.x, tile.right() - box.right()),
                                       limited(by.y, -box.y, tile.bottom() - box.bottom())}));
}

/// Drags a grip of the selected shape, or else all of it.
class CollisionShapeDrag : public Drag {
public:
    CollisionShapeDrag(CollisionEditor& editor, CollisionShape shape,
                       std::optional<std::size_t> grip, Vec2 start)
        : m_editor(editor),
          m_shape(std::move(shape)),
          m_grip(grip),
          m_start(start),
          m_transaction(editor.document().begin(grip ? translatable("Reshape Collision")
                                                     : translatable("Move Collision Shape"))) {}

    void update(const PointerEvent& event) override {
        const Vec2 by = event.position - m_start;
        m_hasMoved = m_hasMoved || by.length() > 2 * event.screenPixel;
        if (!m_hasMoved) {
            return;
        }
        const CollisionShape shape =
            m_grip ? withGripAt(m_shape, *m_grip, m_editor.placed(event.position))
                   : movedOnTile(m_shape, m_editor.snapped(by), m_editor.tileBounds());
        if (shape == m_shape) {
            m_transaction.replace([](Project&) {});
        } else if (!shape.bounds.empty()) {
            m_transaction.replace(m_editor.replacingSelected(shape));
        }
    }

    void end() override { m_transaction.commit(); }
    Overlay overlay() const override { return gripsOverlay(m_editor); }

private:
    CollisionEditor& m_editor;
    CollisionShape m_shape;
    std::optional<std::size_t> m_grip;
    Vec2 m_start;
    bool m_hasMoved = false;
    Transaction m_transaction;
};

class CollisionSelectTool : public Tool {
public:
    explicit CollisionSelectTool(CollisionEditor& editor) : m_editor(editor) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        const auto grip = gripAt(event);
        if (!grip) {
            m_editor.select(shapeAt(event.position));
        }
        const auto shape = m_editor.selectedShape();
        if (event.button == PointerButton::Left) {
            return shape ? std::make_unique<CollisionShapeDrag>(m_editor, *shape, grip,
                                                                event.position)
                         : startCollisionRectangle(m_editor, event.position);
        }
        if (shape && grip) {
            change(translatable("Remove Collision Corner"), withoutCorner(*shape, *grip));
        }
        return nullptr;
    }

    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        Overlay overlay = gripsOverlay(m_editor);
        if (pointer && !gripAt(*pointer)) {
            overlay.cursor = shapeAt(pointer->position) ? CursorShape::Move : CursorShape::Cross;
        }
        return overlay;
    }

    const char* hint() const override {
        const auto shape = m_editor.selectedShape();
        if (!shape) {
            return translatable("Click a shape, or drag to draw a rectangle.");
        }
        return shape->form == CollisionForm::Polygon
                   ? translatable("A diamond adds a corner; right-click removes.")
                   : translatable("Drag the shape or its handles. Del deletes.");
    }

    bool key(ToolKey key, Modifiers /*modifiers*/) override {
        const auto shape = m_editor.selectedShape();
        if (!shape) {
            return false;
        }
        if (key == ToolKey::Escape) {
            m_editor.select({});
        } else if (key == ToolKey::Backspace) {
            m_editor.removeSelected();
        } else {
            change(translatable("Move Collision Shape"),
                   movedOnTile(*shape, toVec2(arrowStep(key)), m_editor.tileBounds()));
        }
        return true;
    }

private:
    void change(const char* label, const CollisionShape& shape) {
        if (shape != m_editor.selectedShape()) {
            m_editor.document().edit(label, m_editor.replacingSelected(shape));
        }
    }

    std::optional<std::size_t> gripAt(const PointerEvent& event) const {
        const auto shape = m_editor.selectedShape();
        return shape ? shapeGripAt(*shape, event.position, collisionGripReach * event.screenPixel)
                     : std::nullopt;
    }

    std::optional<std::size_t> shapeAt(Vec2 point) const {
        const CollisionShapes shapes = m_editor.shapes();
        for (std::size_t index = shapes.size(); index-- > 0;) {
            if (shapeContains(shapes[index], point)) {
                return index;
            }
        }
        return std::nullopt;
    }

    CollisionEditor& m_editor;
};

} // namespace

std::unique_ptr<Tool> makeCollisionSelectTool(CollisionEditor& editor) {
    return std::make_unique<CollisionSelectTool>(editor);
}

} // namespace tilestride
