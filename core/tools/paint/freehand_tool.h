#pragma once

#include "core/tools/paint/paint_tool.h"

namespace tilestride {

/// Paints wherever the pointer goes. With Shift it begins with a line from the last stroke's end.
class FreehandTool final : public PaintTool {
public:
    using PaintTool::PaintTool;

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

    std::optional<StrokeEnd> m_lastEnd;
};

} // namespace tilestride
