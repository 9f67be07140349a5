#include "core/tools/values/value_ink.h"

#include "core/base/text.h"
#include "core/edit/ops/value_ops.h"
#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/click_tool.h"
#include "core/tools/paint/paint_tools.h"

namespace tilestride {
namespace {

enum class InkGesture { Brush, Eraser, Shape, Fill };

/// The cells that a gesture covers once the pointer has come to a cell.
using Coverage = std::function<Region(Point cell, Modifiers modifiers)>;

/// Shows the layer as it will be, all the way through the gesture.
class InkDrag final : public Drag {
public:
    /// Without an ink, it erases.
    InkDrag(Workspace& workspace, PaintTarget target, const ValueInk* ink, Coverage coverage)
        : m_workspace(workspace),
          m_transaction(workspace.document.begin(ink ? ink->label() : translatable("Erase"))),
          m_target(std::move(target)),
          m_ink(ink),
          m_coverage(std::move(coverage)) {}

    void update(const PointerEvent& event) override {
        Region cells =
            m_target.clip(m_coverage(m_target.grid.cellAt(event.position), event.modifiers));
        if (cells == m_cells) {
            return;
        }
        m_cells = std::move(cells);
        m_transaction.replace([this](Project& draft) {
            Level& level = *draft.levels.edit(*m_workspace.level);
            if (m_ink) {
                m_ink->paint(level, m_target.layer, m_cells);
            } else {
                editValues(level, m_target.layer)->values.fill(m_cells, 0);
            }
        });
    }

    void end() override { m_transaction.commit(); }

private:
    Workspace& m_workspace;
    Transaction m_transaction;
    PaintTarget m_target;
    const ValueInk* m_ink;
    Coverage m_coverage;
    Region m_cells;
};

/// An ordinary paint tool, which uses the ink instead while that has a layer.
class InkAwareTool final : public Tool {
public:
    InkAwareTool(Workspace& workspace, std::unique_ptr<Tool> plain, InkGesture gesture,
                 std::shared_ptr<const PaintOptions> options, std::shared_ptr<ValueInk> ink)
        : m_workspace(workspace),
          m_plain(std::move(plain)),
          m_gesture(gesture),
          m_options(std::move(options)),
          m_ink(std::move(ink)) {}

    std::unique_ptr<Drag> press(const PointerEvent& event) override {
        const auto placed = m_ink->layer();
        if (!placed) {
            return m_plain->press(event);
        }
        const Point cell = placed->grid.cellAt(event.position);
        if (event.button == PointerButton::Right || event.modifiers.alt) {
            m_ink->pickUp(placed->layer->as<ValueLayer>()->values.at(cell));
            return nullptr;
        }
        if (m_ink->obstacle(*placed, erases())) {
            return nullptr;
        }
        auto drag = std::make_unique<InkDrag>(m_workspace, targetOf(*placed),
                                              erases() ? nullptr : m_ink.get(),
                                              coverage(*placed, cell, event.modifiers));
        drag->update(event);
        return drag;
    }

    Overlay overlay(const std::optional<PointerEvent>& pointer) const override {
        const auto placed = m_ink->layer();
        if (!placed) {
            return m_plain->overlay(pointer);
        }
        if (!pointer || m_ink->obstacle(*placed, erases())) {
            return {.cursor = CursorShape::Forbidden};
        }
        const Point cell = placed->grid.cellAt(pointer->position);
        const Region cells = m_gesture == InkGesture::Fill && !isSingle()
                                 ? flood(*placed, cell)
                                 : targetOf(*placed).clip(Region::fromCells({cell}));
        const OverlayRole role = erases() ? OverlayRole::Erase : OverlayRole::Hover;
        return {{RegionOverlay{placed->grid, cells, role}}};
    }

    const char* hint() const override {
        const auto placed = m_ink->layer();
        if (!placed) {
            return m_plain->hint();
        }
        const char* obstacle = m_ink->obstacle(*placed, erases());
        return obstacle ? obstacle : m_ink->hint(erases());
    }

    bool key(ToolKey key, Modifiers modifiers) override { return m_plain->key(key, modifiers); }

    void reset() override {
        m_strokeEnd.reset();
        m_flood.reset();
        m_plain->reset();
    }

private:
    struct Flood {
        PaintTarget target;
        CellGrid values;
        Region cells;
    };

    bool erases() const { return m_gesture == InkGesture::Eraser; }
    bool isSingle() const { return !erases() && m_ink->isSingle(); }

    PaintTarget targetOf(const PlacedLayer& placed) const {
        PaintTarget target = targetOfLayer(*m_workspace.currentLevel(), placed);
        target.selection = *m_workspace.selectedCells;
        return target;
    }

    /// Kept while the pointer stays in it.
    Region flood(const PlacedLayer& placed, Point cell) const {
        const PaintTarget target = targetOf(placed);
        const CellGrid& values = placed.layer->as<ValueLayer>()->values;
        if (!m_flood || !m_flood->cells.contains(cell) || m_flood->target != target ||
            !m_flood->values.sharesWith(values)) {
            m_flood = Flood{target, values, fillShapeOfValues(target, values, cell)};
        }
        return m_flood->cells;
    }

    Coverage coverage(const PlacedLayer& placed, Point start, Modifiers pressed) {
        if (isSingle()) {
            return [](Point cell, Modifiers) { return Region::fromCells({cell}); };
        }
        if (m_gesture == InkGesture::Fill) {
            return [area = flood(placed, start)](Point, Modifiers) { return area; };
        }
        const Lattice lattice = placed.grid.lattice;
        if (m_gesture == InkGesture::Shape) {
            return [options = m_options, start, lattice](Point cell, Modifiers held) {
                const Point end =
                    held.shift ? constrainedEnd(*options, start, cell, lattice) : cell;
                return chosenShape(*options, start, end, lattice);
            };
        }
        if (!pressed.shift) {
            m_strokeEnd.reset();
        }
        return [this, lattice, stroke = Region()](Point cell, Modifiers) mutable {
            stroke = stroke.united(
                Region::fromCells(cellsOnLine(m_strokeEnd.value_or(cell), cell, lattice)));
            m_strokeEnd = cell;
            return stroke;
        };
    }

    Workspace& m_workspace;
    std::unique_ptr<Tool> m_plain;
    InkGesture m_gesture;
    std::shared_ptr<const PaintOptions> m_options;
    std::shared_ptr<ValueInk> m_ink;
    std::optional<Point> m_strokeEnd;
    mutable std::optional<Flood> m_flood;
};

} // namespace

void addValueInk(ToolBox& tools, Workspace& workspace,
                 const std::shared_ptr<const PaintOptions>& options,
                 const std::shared_ptr<ValueInk>& ink) {
    const auto wrap = [&](const char* name, InkGesture gesture) {
        tools.add(name, std::make_unique<InkAwareTool>(workspace, tools.take(name), gesture,
                                                       options, ink));
    };
    wrap(tool::brush, InkGesture::Brush);
    wrap(tool::eraser, InkGesture::Eraser);
    wrap(tool::shapes, InkGesture::Shape);
    wrap(tool::fill, InkGesture::Fill);
}

Region fillShapeOfValues(PaintTarget target, const CellGrid& values, Point cell) {
    // A flood only compares words, and never asks which tile one stands for.
    target.tiles.words() = values;
    return fillShape(target, cell);
}

} // namespace tilestride
