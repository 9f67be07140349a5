#pragma once

#include "core/tools/tool_box.h"
#include "tests/support/small_project.h"

namespace tilestride::test {

/// The paint and object tools on a workspace, worked without a window.
class ToolDriver {
public:
    explicit ToolDriver(Project project = smallProject());

    const Level& level() const { return *workspace.currentLevel(); }
    std::size_t steps() const { return workspace.document.history().position(); }
    void use(const std::string& tool) { tools.current.set(tool); }

    /// The middle of a cell of the level.
    Vec2 at(Point cell) const { return Grid{level().cellSize}.boundsOf(cell).center(); }
    /// Presses at the first point and moves through the others.
    void hold(const Points& path, Modifiers modifiers = {},
              PointerButton button = PointerButton::Left);
    void release();
    /// Both of the above.
    void drag(const Points& path, Modifiers modifiers = {},
              PointerButton button = PointerButton::Left);
    void click(Vec2 point, Modifiers modifiers = {}) { drag({point}, modifiers); }

    /// What the overlay shows of one kind.
    template <class Item>
    std::vector<Item> shown() const {
        std::vector<Item> found;
        const Overlay overlay = tools.overlay();
        for (const OverlayItem& item : overlay.items) {
            if (const auto* wanted = std::get_if<Item>(&item)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    Workspace workspace;
    ToolBox tools{workspace};

private:
    Connection m_paintTools;
};

/// A block of `smallSheet`.
Stamp smallStamp(const Rect& tiles);
/// The cells of the level's first layer that hold a tile.
Region paintedCells(const Level& level);
/// In the level's pixels, layer by layer.
std::vector<RectF> entityBounds(const Project& project, const Level& level);

} // namespace tilestride::test
