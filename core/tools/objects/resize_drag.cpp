#include "core/tools/objects/resize_drag.h"

#include "core/base/text.h"
#include "core/edit/ops/entity_ops.h"
#include "core/tools/objects/entity_selection.h"

#include <numbers>

namespace tilestride {

namespace {

Vec2 pointOnSide(const RectF& box, Point side) {
    return box.center() + box.size() * toVec2(side) / 2;
}

CursorShape resizeCursor(Vec2 outward) {
    constexpr std::array cursors{CursorShape::ResizeHorizontal, CursorShape::ResizeFalling,
                                 CursorShape::ResizeVertical, CursorShape::ResizeRising};
    const double eighths = std::atan2(outward.y, outward.x) * 4 / std::numbers::pi;
    return cursors.at(floorMod(floorToInt(eighths + 0.5), 4));
}

/// Moves one end of a stretch of pixels, never past the other.
void moveEdge(double& start, double& length, int side, double by, double leastLength) {
    const double wanted = std::max(length + side * by, std::min(length, leastLength));
    start += side < 0 ? length - wanted : 0;
    length = wanted;
}

class ResizeDrag final : public Drag {
public:
    ResizeDrag(ObjectTool::Setup setup, const PlacedEntity& entity, const ResizeHandle& handle,
               const PointerEvent& event)
        : m_setup(std::move(setup)),
          m_entity(entity.id()),
          m_placement(entity.view.placement()),
          m_toLevel(entity.transform()),
          m_handle(handle),
          m_start(event.position),
          m_box(m_placement.box),
          m_transaction(m_setup.workspace.document.begin(translatable("Resize Object"))) {}

    void update(const PointerEvent& event) override {
        m_hasMoved = m_hasMoved || event.position != m_start;
        if (!m_hasMoved) {
            return;
        }
        m_box = boxFor(event);
        m_transaction.replace([&](Project& draft) {
            if (Entity* entity =
                    editEntity(*draft.levels.edit(*m_setup.workspace.level), m_entity)) {
                resizeEntity(*entity, draft.prefabs.find(entity->prefab), m_box);
            }
        });
    }

    void end() override { m_transaction.commit(); }

    Overlay overlay() const override {
        Overlay shown = selectionOutlines(m_setup.workspace, 1);
        const Vec2 grip = m_toLevel.map(pointOnSide(m_box, m_handle.side));
        shown.items.emplace_back(HandleOverlay{.position = grip, .active = true});
        shown.items.emplace_back(sizeLabel(grip, m_box.size()));
        shown.cursor = m_handle.cursor;
        return shown;
    }

private:
    RectF boxFor(const PointerEvent& event) const {
        const Snapping snapping = m_setup.snapping(event.modifiers);
        const Transform toLocal = m_toLevel.inverted().value_or(Transform{});
        const Vec2 wanted = m_handle.position + event.position - m_start;
        const Vec2 grip = pointOnSide(m_placement.box, m_handle.side);
        // A slanted edge cannot lie on the grid, so it moves by whole pixels of its own.
        const bool isUpright = std::fmod(m_placement.rotation, 90) == 0;
        const Vec2 by = isUpright ? toLocal.map(snapping.nearest(wanted)) - grip
                                  : wholePixels(toLocal.map(wanted) - grip);
        const Vec2 least = toVec2(snapping.toGrid ? snapping.grid.cellSize : Size{1, 1});
        RectF box = m_placement.box;
        moveEdge(box.x, box.width, m_handle.side.x, by.x, least.x);
        moveEdge(box.y, box.height, m_handle.side.y, by.y, least.y);
        return box;
    }

    ObjectTool::Setup m_setup;
    EntityId m_entity;
    Placement m_placement;
    Transform m_toLevel;
    ResizeHandle m_handle;
    Vec2 m_start;
    RectF m_box;
    Transaction m_transaction;
    bool m_hasMoved = false;
};

} // namespace

std::vector<ResizeHandle> resizeHandles(const PlacedEntity& entity) {
    const Transform toLevel = entity.transform();
    if (entity.view.shapeKind() == ShapeKind::Point || !toLevel.inverted()) {
        return {};
    }
    const RectF box = entity.view.placement().box;
    std::vector<ResizeHandle> handles;
    for (const Point side :
         {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        handles.push_back({side, toLevel.map(pointOnSide(box, side)),
                           resizeCursor(toLevel.map(toVec2(side)) - toLevel.origin)});
    }
    return handles;
}

std::optional<ResizeHandle> resizeHandleAt(const PlacedEntity& entity,
                                           const PointerEvent& pointer) {
    constexpr double reach = 6;
    const auto distanceTo = [&](Vec2 point) { return (point - pointer.position).length(); };
    // The middle competes with the handles, so that a small entity can still be moved.
    double nearest = std::min(reach * pointer.screenPixel, distanceTo(entity.bounds().center()));
    std::optional<ResizeHandle> found;
    for (const ResizeHandle& handle : resizeHandles(entity)) {
        if (distanceTo(handle.position) < nearest) {
            nearest = distanceTo(handle.position);
            found = handle;
        }
    }
    return found;
}

std::unique_ptr<Drag> beginResize(const ObjectTool::Setup& setup, const PlacedEntity& entity,
                                  const ResizeHandle& handle, const PointerEvent& event) {
    return std::make_unique<ResizeDrag>(setup, entity, handle, event);
}

} // namespace tilestride
