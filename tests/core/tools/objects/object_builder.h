#pragma once

#include "core/tools/objects/entity_selection.h"
#include "core/tools/objects/object_tools.h"
#include "tests/support/tool_driver.h"

namespace tilestride::test {

using Boxes = std::vector<RectF>;

/// A `ToolDriver` with short ways to make and read entities.
struct ObjectBuilder : ToolDriver {
    /// Replaces the driver's object tools with ones whose options can be reached.
    std::shared_ptr<ObjectToolOptions> options = addObjectTools(tools, workspace);

    Boxes boxes() const { return entityBounds(workspace.project(), level()); }
    std::vector<EntityId> selection() const { return *workspace.selectedEntities; }
    EntityView view(EntityId id) const { return {workspace.project(), *findEntity(level(), id)}; }
    EntityView selected() const { return view(selection().at(0)); }

    void draw(DrawKind kind) {
        options->drawKind.set(kind);
        use(tool::drawObject);
    }
    void doubleClick(Vec2 point) {
        click(point);
        tools.press({.position = point, .doubleClick = true});
        release();
    }
    EntityId addBlock(const RectF& box) {
        use(tool::block);
        drag({box.origin(), box.origin() + box.size()});
        use(tool::selectObjects);
        return selection().at(0);
    }
    void addPolygon(const Points& points) {
        draw(DrawKind::Polygon);
        for (const Vec2 point : points) {
            click(point);
        }
        tools.key(ToolKey::Enter, {});
        use(tool::selectObjects);
    }
    template <class T>
    void set(EntityId id, Field<T> field, std::type_identity_t<T> value) {
        workspace.editLevel("Set up", [&](Level& level) {
            setField(editEntity(level, id)->components, field, value);
        });
    }
    void lockObjects() {
        workspace.editLevel("Lock", [](Level& level) { level.layers[1].style.locked = true; });
    }
};

} // namespace tilestride::test
