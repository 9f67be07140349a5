#pragma once

#include "core/tools/paint/paint_tool.h"

namespace tilestride {

/// Paints the shape that one cell leads to, such as the area around it.
class ClickTool final : public PaintTool {
public:
    /// Any cell of a shape must lead to that same shape: it is kept while the pointer is in it.
    using Shape = std::function<Region(const PaintTarget& target, Point cell)>;

    ClickTool(Setup setup, Shape shape) : PaintTool(std::move(setup)), m_shape(std::move(shape)) {}

    void reset() override { m_latest.reset(); }

private:
    struct Latest {
        PaintTarget target;
        Stamp stamp;
        std::uint64_t variation = 0;
        Region shape;
        PaintPreview preview;
    };

    std::unique_ptr<Drag> begin(const PaintTarget& target, Point cell,
                                Modifiers modifiers) override;
    PaintPreview hover(const PaintTarget& target, Point cell, Modifiers modifiers) const override;

    Shape m_shape;
    mutable std::optional<Latest> m_latest;
};

/// The fill tool's shape. In an unbounded level it stops at the selection, or else at the edge of
/// what the level covers now.
Region fillShape(const PaintTarget& target, Point cell);

} // namespace tilestride
