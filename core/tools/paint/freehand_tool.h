#pragma once

#include "core/tools/paint/paint_tool.h"

namespace tilestride {

/// Paints wherever the pointer goes. With Shift it begins with a line from the last stroke's end.
class FreehandTool final : public PaintTool {
public:
    /// Without `options`, it is one cell wide.
    FreehandTool(Workspace& workspace, InkSource inks,
                 std::shared_ptr<const PaintOptions> options = {})
        : PaintTool(workspace, std::move(inks)), m_options(std::move(options)) {}

    void reset() override { m_lastEnd.reset(); }

private:
    class Stroke;

    struct StrokeEnd {
        LayerId layer;
        Point cell;
    };

    std::unique_ptr<Drag> begin(const InkPointer& ink, const PaintTarget& target, Point cell,
                                Modifiers modifiers) override;
    PaintPreview hover(const Ink& ink, const PaintTarget& target, Point cell,
                       Modifiers modifiers) const override;

    Point startOfStroke(const PaintTarget& target, Point cell, Modifiers modifiers) const;
    /// Part of a stroke that began at `start`.
    PaintPreview segment(const Ink& ink, const PaintTarget& target, Point start, Point from,
                         Point to) const;

    std::shared_ptr<const PaintOptions> m_options;
    std::optional<StrokeEnd> m_lastEnd;
};

} // namespace tilestride
