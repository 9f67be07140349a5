#include "core/tools/paint/paint_tool.h"

#include "core/edit/layer_tree.h"
#include "core/edit/rules/rule_ops.h"

namespace tilestride {
namespace {

PaintPreview coverCell(const Ink& ink, const PaintTarget& target, Point cell) {
    return ink.cover(target, target.clip(Region::fromCells({cell})), cell);
}

/// What rules would place anew if values were painted.
Overlay tilesThatFollow(Workspace& workspace, const PaintPreview& preview) {
    // More would hold up the pointer.
    constexpr std::int64_t mostCells = 1024;
    Overlay shown;
    const Level& level = *workspace.currentLevel();
    if (!preview.paintValues || preview.patch.cells.area() > mostCells ||
        !ruleLayerFor(workspace.project(), level, preview.layer)) {
        return shown;
    }
    const Project tried = workspace.document.tried(paintEdit(workspace, preview));
    const LayersById before = layersById(drawnLayers(level));
    const Region near = preview.patch.cells.grown(RulePattern::mostRadius);
    // Once a cell has changed, all that lies over it is drawn again.
    Region over;
    for (const PlacedLayer& placed : drawnLayers(*tried.levels.find(level.id))) {
        const auto* plane =
            placed.isPlane && placed.style.visible ? placed.layer->as<TileLayer>() : nullptr;
        if (!plane) {
            continue;
        }
        const auto old = before.find(placed.layer->id);
        const auto* earlier = old != before.end() ? old->second.layer->as<TileLayer>() : nullptr;
        TilesOverlay tiles{placed.grid};
        std::vector<Point> cells;
        near.forEachCell([&](Point cell) {
            const Cell now = plane->tiles.at(cell);
            if (!now.empty() &&
                (over.contains(cell) || !earlier || earlier->tiles.at(cell) != now)) {
                tiles.tiles.set(cell, now);
                cells.push_back(cell);
            }
        });
        over = over.united(Region::fromCells(cells));
        if (!cells.empty() && placed.style.opacity >= 1) {
            shown.items.emplace_back(std::move(tiles));
        }
    }
    return shown;
}

/// Moves the paint of an ink that `isSingle` along with the pointer, and leaves no trail.
class Carry final : public Drag {
public:
    Carry(Workspace& workspace, InkPointer ink, PaintTarget target)
        : m_workspace(workspace),
          m_ink(std::move(ink)),
          m_target(std::move(target)),
          m_transaction(workspace.document.begin(m_ink->texts().undoStep)) {}

    void update(const PointerEvent& event) override {
        const Point cell = m_target.grid.cellAt(event.position);
        m_transaction.replace(paintEdit(m_workspace, coverCell(*m_ink, m_target, cell)));
    }
    void end() override { m_transaction.commit(); }

private:
    Workspace& m_workspace;
    InkPointer m_ink;
    PaintTarget m_target;
    Transaction m_transaction;
};

} // namespace

Edit paintEdit(Workspace& workspace, const PaintPreview& preview) {
    return [&](Project& draft) {
        preview.applyTo(*draft.levels.edit(*workspace.level), workspace.document.ids());
    };
}

std::unique_ptr<Drag> PaintTool::press(const PointerEvent& event) {
    const InkPointer ink = m_inks(event.modifiers);
    if (event.button == PointerButton::Right || event.modifiers.alt) {
        return ink->pick(event);
    }
    const MaybeTarget target = ink->target(ink->layer());
    if (target && ink->isSingle()) {
        auto carry = std::make_unique<Carry>(m_workspace, ink, *target);
        carry->update(event);
        return carry;
    }
    return target ? begin(ink, *target, target->grid.cellAt(event.position), event.modifiers)
                  : nullptr;
}

Overlay PaintTool::overlay(const std::optional<PointerEvent>& pointer) const {
    if (!pointer) {
        return {};
    }
    const InkPointer ink = m_inks(pointer->modifiers);
    if (pointer->modifiers.alt) {
        const auto drag = ink->pick(*pointer);
        return drag ? drag->overlay() : Overlay{};
    }
    const MaybeTarget target = ink->target(ink->layer());
    if (!target) {
        return {.cursor = CursorShape::Forbidden};
    }
    const Point cell = target->grid.cellAt(pointer->position);
    const PaintPreview preview = ink->isSingle() ? coverCell(*ink, *target, cell)
                                                 : hover(*ink, *target, cell, pointer->modifiers);
    Overlay shown = tilesThatFollow(m_workspace, preview);
    Overlay own = preview.overlay();
    std::ranges::move(own.items, std::back_inserter(shown.items));
    return shown;
}

const char* PaintTool::hint() const {
    const InkPointer ink = m_inks({});
    const MaybeTarget target = ink->target(ink->layer());
    return target ? ink->texts().hint : target.error();
}

bool PaintTool::key(ToolKey key, Modifiers /*modifiers*/) {
    return key == ToolKey::Escape && clearSelectedCells(m_workspace);
}

} // namespace tilestride
