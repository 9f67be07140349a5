#pragma once

#include "core/tools/paint/paint_tool.h"

namespace tilestride {

namespace tool {
inline constexpr const char* paste = "paste";
} // namespace tool

/// Puts the workspace's stamp down together with the entities that were copied with it.
class PasteTool final : public PaintTool {
public:
    /// The entities' positions are measured from the stamp's corner.
    PasteTool(Workspace& workspace, std::vector<Entity> entities);

private:
    std::unique_ptr<Drag> begin(const PaintTarget& target, Point cell,
                                Modifiers modifiers) override;
    PaintPreview hover(const PaintTarget& target, Point cell, Modifiers modifiers) const override;
    Rect cellsAround(Point cell) const;

    std::vector<Entity> m_entities;
};

} // namespace tilestride
