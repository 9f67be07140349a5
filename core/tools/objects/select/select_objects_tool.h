#pragma once

#include "core/scene/entity_index.h"
#include "core/tools/objects/entity_picking.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// Selects, moves and reshapes entities, on whichever layer they are.
class SelectObjectsTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    const char* hint() const override;
    void reset() override { m_reached = {}; }

private:
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;

    /// What a click would select: the frontmost, or with Alt the one beneath the selected one.
    std::optional<PlacedEntity> entityUnder(const PointerEvent& pointer) const;
    std::vector<PlacedEntity> allUnder(const PointerEvent& pointer) const;

    /// What Alt+click last reached. While it is selected, it can be dragged through what covers it.
    EntityId m_reached;
    mutable EntityIndex m_index;
    /// As last seen, so that the handles stay put while the pointer is away.
    mutable double m_screenPixel = 1;
};

} // namespace tilestride
