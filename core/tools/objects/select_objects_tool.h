#pragma once

#include "core/tools/objects/entity_picking.h"
#include "core/tools/objects/object_tool.h"

namespace tilestride {

/// Selects, moves and resizes entities, on whichever layer they are.
class SelectObjectsTool final : public ObjectTool {
public:
    using ObjectTool::ObjectTool;

    const char* hint() const override;

private:
    std::unique_ptr<Drag> begin(const PointerEvent& event) override;
    void decorate(Overlay& overlay, const std::optional<PointerEvent>& pointer) const override;

    /// The entity that shows handles: the selected one, if there is just one.
    std::optional<PlacedEntity> resizable() const;
    std::optional<PlacedEntity> entityUnder(const PointerEvent& pointer) const;
};

} // namespace tilestride
