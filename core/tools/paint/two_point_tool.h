#pragma once

#include "core/tools/paint/cell_shapes.h"
#include "core/tools/paint/paint_tool.h"

namespace tilestride {

/// Drags a shape out between two cells, and paints it on release.
class TwoPointTool final : public PaintTool {
public:
    using Shape = std::function<Region(Point from, Point to)>;
    /// Where the drag ends while Shift is held.
    using Constraint = std::function<Point(Point from, Point to)>;

    TwoPointTool(Workspace& workspace, InkSource inks, Shape shape,
                 Constraint constraint = squaredCorner)
        : PaintTool(workspace, std::move(inks)),
          m_shape(std::move(shape)),
          m_constraint(std::move(constraint)) {}

private:
    class Stretch;

    std::unique_ptr<Drag> begin(const InkPointer& ink, const PaintTarget& target, Point cell,
                                Modifiers modifiers) override;
    PaintPreview hover(const Ink& ink, const PaintTarget& target, Point cell,
                       Modifiers modifiers) const override;
    PaintPreview between(const Ink& ink, const PaintTarget& target, Point from, Point to) const;

    Shape m_shape;
    Constraint m_constraint;
};

} // namespace tilestride
