#pragma once

#include "core/model/components.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// Draws a polygon or a polyline, a vertex a click.
class PathTool final : public ObjectTool {
public:
    PathTool(Setup setup, ShapeKind kind) : ObjectTool(std::move(setup)), m_kind(kind) {}

    const char* hint() const override;
    bool key(ToolKey key, Modifiers modifiers) override;
    void reset() override { m_points.clear(); }

private:
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;
    bool wouldClose(const PointerEvent& pointer) const;
    /// Does nothing while there are too few vertices.
    void finish();

    ShapeKind m_kind;
    /// In the level's pixels.
    Points m_points;
};

} // namespace tilestride
