#pragma once

#include "core/edit/clipboard/clipping.h"
#include "core/tools/paint/inks/stamp_ink.h"

namespace tilestride {

namespace tool {
inline constexpr const char* paste = "paste";
} // namespace tool

/// Puts the workspace's stamp down together with the values and entities that were copied with it,
/// whatever kind of layer is current.
class PasteTool final : public Tool {
public:
    PasteTool(Workspace& workspace, Clipping clipping);

    std::unique_ptr<Drag> press(const PointerEvent& event) override;
    Overlay overlay(const std::optional<PointerEvent>& pointer) const override;
    const char* hint() const override;

private:
    /// These three need a current level.
    Grid grid() const;
    Rect cellsAround(Vec2 pointer) const;
    PaintPreview tilesIn(const Rect& cells) const;

    Workspace& m_workspace;
    Clipping m_clipping;
    StampInk m_ink;
};

} // namespace tilestride
